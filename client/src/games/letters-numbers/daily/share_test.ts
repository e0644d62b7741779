import assert from "node:assert/strict";
import type { RecapRound } from "../protocol.ts";
import { shareText } from "./share.ts";

function round(kind: RecapRound["kind"], text: string, points: number, best = false) {
  return { kind, found_by: best ? ["ada"] : [], answers: [{ player: "ada", text, points }] };
}

Deno.test("a share grades each round, and gives away no answer or its length", () => {
  const recap = [
    round("letters", "HYDROGEN", 8, true),
    round("numbers", "100*7+23", 7),
    round("conundrum", "FASTBREAK", 0),
  ];
  const result = { won: true, score: 15, millis: 61_900 };
  assert.equal(
    shareText({ number: 12, ranked: false, result, recap }),
    "Word Parlour Letters & Numbers No. 12 (practice)\n15 points · 1:01\n🔤🔢❓\n🟩🟨⬛",
  );
});
