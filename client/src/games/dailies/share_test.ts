import assert from "node:assert/strict";
import { shareText } from "./share.ts";

function sheet(cracked: boolean, ...marks: string[]) {
  return { cracked, guesses: marks.map((each) => ({ word: "GUESS", marks: each, player: "p1" })) };
}

Deno.test("a share has a row for each word and a square for each guess", () => {
  const text = shareText({
    kind: "dabble",
    number: 12,
    ranked: true,
    result: { won: true, cracked: 3, guesses: 4, millis: 125_900 },
    verdict: null,
    sheets: [sheet(true, ".L...", "B.L..", "BBBBB"), sheet(true, ".BBBB"), sheet(true)],
  });
  assert.equal(text, "Word Parlour Dabble No. 12\nSolved in 4 · 2:05\n⬛🟨🟩\n🟨🟦\n🟦");
});

Deno.test("a lost Murder says which parts were right, and names none of them", () => {
  const solution = { culprit: "BISHOP", weapon: "ARSENIC", place: "WELL" };
  const text = shareText({
    kind: "murder",
    number: 3,
    ranked: false,
    result: { won: false, cracked: 0, guesses: 1, millis: 0 },
    verdict: { solution, story: "It was the bishop.", accusation: { ...solution, place: "MOAT" } },
    sheets: [sheet(false, "....."), sheet(false)],
  });
  assert.equal(text, "Word Parlour Murder No. 3 (practice)\nNot solved\n⬛🟥\n👤✅ 🗡️✅ 📍❌");
});
