import assert from "node:assert/strict";
import { average, gain, runningAverage } from "./form.ts";

const results = (...percents: number[]) => percents.map((percent) => ({ percent, maximum: 10 }));

Deno.test("a long game counts for more than a single round", () => {
  assert.equal(average([{ percent: 80, maximum: 90 }, { percent: 0, maximum: 10 }]), 72);
});

Deno.test("the running average goes back five results, or as many as there are", () => {
  assert.deepEqual(runningAverage(results(100, 0, 50, 50, 50, 0)), [100, 50, 50, 50, 50, 30]);
});

Deno.test("there is no gain until the first results and the latest are different ones", () => {
  const early = [40, 40, 40, 40, 40];
  assert.equal(gain(results(...early, 90, 90, 90, 90)), null);
  assert.equal(gain(results(...early, 50, 50, 50, 50, 60)), 12);
});
