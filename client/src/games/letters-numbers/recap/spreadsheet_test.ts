import assert from "node:assert/strict";
import { type Cell, csv } from "./spreadsheet.ts";

const line = (...cells: Cell[]) => csv([cells]).slice(1, -2);

Deno.test("a file has a byte order mark, quoted text, bare numbers and Windows' line ends", () => {
  assert.equal(
    csv([['Zoë, "Z"', 7], [null, undefined, 0]]),
    '\ufeff"Zoë, ""Z""",7\r\n,,0\r\n',
  );
});

Deno.test("text that would run as a formula is marked as text", () => {
  for (const text of ["=1+1", "+44", "-2+3", "@SUM(A1)", " =1", "\u200d=1", "＝1+1"]) {
    assert.equal(line(text), `"'${text}"`);
  }
  assert.equal(line("\t=1\r\n=2"), `"' =1 =2"`);
});

Deno.test("no formula follows a semicolon, where some spreadsheets start a cell", () => {
  assert.equal(line("Al;=1+1; @B"), `"Al;'=1+1;' @B"`);
});

Deno.test("text is not left to become a date or a number, and plain words are untouched", () => {
  assert.equal(line("3/4", "007", "(25)", "1e5"), `"'3/4","'007","'(25)","'1e5"`);
  assert.equal(line("Mary-Jane", "E", "100 × 7 + 25"), `"Mary-Jane","E","100 × 7 + 25"`);
});
