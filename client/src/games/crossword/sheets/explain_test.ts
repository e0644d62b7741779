import assert from "node:assert/strict";
import { explain, spokenMarks } from "./explain.ts";

const AGAINST_TRAVEL = { word: "STREET", marks: ".LL.B." };

Deno.test("a miss says that the letter is absent only if no copy of it was marked", () => {
  assert.match(explain(AGAINST_TRAVEL, 0), /has no S/);
  assert.match(explain(AGAINST_TRAVEL, 3), /only one E/);
  assert.match(explain(AGAINST_TRAVEL, 5), /only one T/);
  assert.match(explain({ word: "EERIE", marks: "LB..." }, 4), /only 2 Es/);
});

Deno.test("a box and a line say where the letter belongs", () => {
  assert.match(explain(AGAINST_TRAVEL, 4), /E is in exactly this place/);
  assert.match(explain(AGAINST_TRAVEL, 1), /T is in the word, but somewhere else/);
});

Deno.test("the asterisks of a masked guess are not taken for letters", () => {
  const guess = { word: "***", marks: "BL." };
  assert.equal(spokenMarks(guess), "a hidden word: box, line, miss");
  for (const index of [0, 1, 2]) assert.doesNotMatch(explain(guess, index), /\*|only/);
});
