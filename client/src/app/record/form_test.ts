import assert from "node:assert/strict";
import { gain, runningAverage } from "./form.ts";

Deno.test("the running average goes back five results, or as many as there are", () => {
  assert.deepEqual(runningAverage([100, 0, 50, 50, 50, 0]), [100, 50, 50, 50, 50, 30]);
});

Deno.test("there is no gain until the first results and the latest are different ones", () => {
  const early = [40, 40, 40, 40, 40];
  assert.equal(gain([...early, 90, 90, 90, 90]), null);
  assert.equal(gain([...early, 50, 50, 50, 50, 60]), 12);
});
