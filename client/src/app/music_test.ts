import assert from "node:assert/strict";
import { CHASE, chaseTension } from "../games/crossword/chase/music.ts";
import { STUDIO } from "../games/letters-numbers/sound/music.ts";
import { LOBBY } from "../room/lobby-music.ts";
import { chordOf, notesOf, type Piece } from "../ui/sound/score.ts";

/** In semitones above A. A minor has its leading note too. */
const WHITE_KEYS = [0, 2, 3, 5, 7, 8, 10];
const KEYS: [string, Piece, number[]][] = [
  ["lobby", LOBBY, WHITE_KEYS],
  ["studio", STUDIO, WHITE_KEYS],
  ["chase", CHASE, [...WHITE_KEYS, 11]],
];

const degree = (pitch: number) => (pitch % 12 + 12) % 12;

for (const [name, piece, key] of KEYS) {
  Deno.test(`the ${name} music stays in key, and holds no note that grates on its chord`, () => {
    for (let bar = 0; bar < 32; bar++) {
      const chord = chordOf(piece, bar);
      for (const part of piece.parts) {
        for (const { at, beats, pitch } of notesOf(piece, part, bar)) {
          const where = `${part.instrument}, bar ${bar + 1}, beat ${at + 1}`;
          const walksOn = part.instrument === "bass" && at === 3;
          assert.ok(walksOn || key.includes(degree(pitch)), where);
          const held = beats > 1 && beats < 4 && part.instrument !== "bass";
          assert.ok(!held || chord.every((note) => degree(pitch - note) !== 1), where);
        }
      }
    }
  });
}

Deno.test("a chase grows tense as the gap closes or the getaway nears, from any head start", () => {
  const tension = (detectives: number, mastermind: number) =>
    chaseTension({ detectives, mastermind }, 125, 60);
  assert.equal(tension(0, 60), 0);
  assert.ok(tension(20, 80) < tension(60, 80) && tension(60, 80) < tension(78, 80));
  assert.ok(tension(20, 80) < tension(20, 120));
  assert.equal(tension(20, 200), 0.8);
});
