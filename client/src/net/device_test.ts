import assert from "node:assert/strict";
import { deviceSecret } from "./device.ts";
import { test } from "./rig.ts";
import { remember } from "./storage.ts";

test("of an earlier release's two secrets, the dailies' is the one that is kept", () => {
  remember("device", "of the dailies");
  remember("table device", "of the tables");
  assert.equal(deviceSecret(), "of the dailies");
  remember("device", null);
  assert.equal(deviceSecret(), "of the tables");
});
