import assert from "node:assert/strict";
import { prettySum, splitSteps, usedTiles, withNumber, withoutLastPiece, withSign } from "./sum.ts";

Deno.test("a typed sum is set out in proper signs", () => {
  assert.equal(prettySum("(100-4)x7/2=336\n336*2"), "(100 − 4) × 7 ÷ 2 = 336, 336 × 2");
  assert.deepEqual(splitSteps("1+2;;3x"), { ended: ["1 + 2"], open: "3 ×" });
});

Deno.test("two tiles tapped in a row never run together into one number", () => {
  assert.equal(withNumber("100+2", 5), "100+5");
  assert.equal(withNumber("100+", 5), "100+5");
});

Deno.test("a sign replaces a sign, and carries on from the step before", () => {
  assert.equal(withSign("100+", "×", undefined), "100×");
  assert.equal(withSign("100+25,", "×", 125), "100+25,125×");
  assert.equal(withSign("", "×", undefined), "");
});

Deno.test("undo takes back a whole tile", () => {
  assert.equal(withoutLastPiece("7×100 "), "7×");
  assert.equal(withoutLastPiece("7×"), "7");
});

Deno.test("each number written uses one tile, and a claimed total uses none", () => {
  assert.deepEqual(usedTiles("5×2=10, 5+", [5, 10, 5, 2, 5]), [true, false, true, true, false]);
});
