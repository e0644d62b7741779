import assert from "node:assert/strict";
import { seated, test } from "../../../net/rig.ts";
import { linesSetAside, setAside } from "./set-aside.ts";

test("a line that is set aside is there after a reload, and gone in the next match", () => {
  const before = seated();
  setAside(before.seat, 1, "CA.");
  setAside(before.seat, 2, "D..");
  before.visit.close();

  const { visit, seat, wire } = seated();
  assert.deepEqual(linesSetAside(seat), { 1: "CA.", 2: "D.." });
  wire().show(1, 2);
  assert.deepEqual(linesSetAside(visit.seat.value!), {});
});
