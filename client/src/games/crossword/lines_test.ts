import assert from "node:assert/strict";
import { startingLine, withProved } from "./lines.ts";
import type { SheetView } from "./protocol.ts";

function sheet(proved: string, ...attempts: string[]): SheetView {
  const guesses = attempts.map((word) => ({ word }));
  return { length: proved.length, aids: { proved }, guesses } as SheetView;
}

Deno.test("entry starts from the last attempt, under the letters proved since", () => {
  assert.equal(startingLine(sheet(".O..")), ".O..");
  assert.equal(startingLine(sheet(".O.K", "ISLE", "GOUT")), "GOUK");
});

Deno.test("entry never starts from an attempt that is masked", () => {
  assert.equal(startingLine(sheet(".H..", "****")), ".H..");
  assert.equal(startingLine(sheet(".H..", "ISLE", "****")), "IHLE");
});

Deno.test("a proved letter fills a gap, and never replaces one that was typed", () => {
  assert.equal(withProved(sheet(".O.K"), "PL"), "PL.K");
  assert.equal(withProved(sheet(".O.K"), "F.RTUNE"), "FORT");
});
