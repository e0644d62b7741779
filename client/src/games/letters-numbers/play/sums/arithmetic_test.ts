import assert from "node:assert/strict";
import { total } from "./arithmetic.ts";

Deno.test("a step is worked out in the usual order", () => {
  const totals = {
    "7": 7,
    "2 + 5 × 4": 22,
    "100 − 25 − 5": 70,
    "100 ÷ 25 ÷ 2": 2,
    "100 ÷ 5(2)": 40,
    "(7 + 2)(5 + 4)2": 162,
    "25 × 4 = 952": 100,
    "100 + 25 = 125 × 4": 500,
  };
  for (const [step, value] of Object.entries(totals)) assert.equal(total(step), value, step);
});

Deno.test("a step that is unfinished or faulty has no total", () => {
  const steps = ["", "7 +", "(7 + 2", "7 + 2)", "25 4", "2.5", "7 ÷ 2 × 4", "2 − 5 + 100", "5 − 5"];
  for (const step of steps) assert.equal(total(step), null, step);
});
