import assert from "node:assert/strict";
import { plain, prettySum, splitSteps, usedTiles } from "./text.ts";

Deno.test("a typed sum is set out in proper signs", () => {
  assert.equal(prettySum("[100-4]x7/2=336\n336*2"), "(100 − 4) × 7 ÷ 2 = 336, 336 × 2");
  assert.equal(prettySum("１００–７＋２—１"), "100 − 7 + 2 − 1");
  assert.deepEqual(splitSteps("1+2;;3x"), { ended: ["1 + 2"], open: "3 ×" });
});

Deno.test("a step kept last leaves no comma behind", () => {
  assert.equal(prettySum("100×6,600+3,"), "100 × 6, 600 + 3");
});

Deno.test("a masked answer is not taken for multiplication", () => {
  assert.equal(prettySum("****"), "****");
  assert.equal(prettySum("2*3+****"), "2 × 3 + ****");
});

Deno.test("no character is dropped, or becomes a digit that it was not", () => {
  for (let code = 0; code <= 0xffff; code++) {
    const typed = String.fromCharCode(code);
    assert.match(plain(`7${typed}5`), /\p{Nd}/u.test(typed) ? /^7\p{Nd}5$/u : /^7\D5$/);
  }
});

Deno.test("each number written uses one tile, and a claimed total uses none", () => {
  assert.deepEqual(usedTiles("5×2=10, ５+", [5, 10, 5, 2, 5]), [true, false, true, true, false]);
});
