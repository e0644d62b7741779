import assert from "node:assert/strict";
import { withNumber, withoutLastPiece, withSign, withStepKept } from "./taps.ts";

Deno.test("a tile never runs together with the number before it", () => {
  assert.equal(withNumber("100+2", 5), "100+5");
  assert.equal(withNumber("100+٢", 5), "100+5");
  assert.equal(withNumber("100+", 5), "100+5");
  assert.equal(withNumber("100+2\n", 5), "100+2\n5");
});

Deno.test("a sign replaces a sign, and carries on from the step before", () => {
  assert.equal(withSign("100+", "×"), "100×");
  assert.equal(withSign("7+2,100×6,", "+"), "7+2,100×6,600+");
  assert.equal(withSign("", "×"), "");
});

Deno.test("a sign after a faulty step is shown, and carries nothing", () => {
  assert.equal(withSign("100×6,7÷2,", "+"), "100×6,7÷2,+");
});

Deno.test("keep closes any open brackets", () => {
  assert.equal(withStepKept("100×6"), "100×6,");
  assert.equal(withStepKept("7+2,9×((100+6"), "7+2,9×((100+6)),");
});

Deno.test("keep does nothing without a result", () => {
  for (const text of ["", "100", "(100", "100×6+", "100×6,", "7÷2", "7+2)"]) {
    assert.equal(withStepKept(text), text);
  }
});

Deno.test("undo takes back a whole tile", () => {
  assert.equal(withoutLastPiece("7×100 "), "7×");
  assert.equal(withoutLastPiece("7×"), "7");
});
