import assert from "node:assert/strict";
import { Conductor } from "./conductor.ts";
import { notesOf, type Piece } from "./score.ts";

const PIECE: Piece = {
  tempo: [60, 120],
  swing: 0.25,
  chords: "A4 C5 E5 | G4 B4 D5 |",
  parts: [
    { instrument: "bass", level: 1, bars: "1 1 1 1 |" },
    { instrument: "kick", level: 1, bars: "x |", from: 0.5 },
    { instrument: "brush", level: 1, bars: "x |", last: 1 },
  ],
  landing: [{ instrument: "keys", level: 1, bars: "* |" }],
};

function times(conductor: Conductor, until: number, instrument: string): number[] {
  return conductor.until(until).filter((each) => each.instrument === instrument)
    .map(({ at }) => at);
}

Deno.test("a bar's signs share it, with holds, chords and swung off-beats", () => {
  const part = { instrument: "keys", level: 1, bars: "Bb3 - . 2 * . . . |", octave: 1 } as const;
  assert.deepEqual(
    notesOf(PIECE, part, 1).map(({ at, beats, pitch }) => [at, beats, pitch]),
    [[0, 1, 1], [1.75, 0.5, 14], [2, 0.5, 10], [2, 0.5, 14], [2, 0.5, 17]],
  );
});

Deno.test("the tempo eases up to a new tension, and no beat is given twice", () => {
  const conductor = new Conductor(PIECE, 0, 10);
  assert.deepEqual(times(conductor, 12.5, "bass"), [10, 11, 12]);
  conductor.tension = 1;
  const beats = times(conductor, 30, "bass");
  const gaps = beats.slice(1).map((at, index) => at - beats[index]!);
  assert.equal(beats[0], 13);
  assert.ok(gaps[0]! > 0.8 && gaps.every((gap, index) => !index || gap < gaps[index - 1]!));
  assert.ok(Math.abs(gaps.at(-1)! - 0.5) < 0.01);
});

Deno.test("a part comes in at the first bar line after the tension calls for it", () => {
  const conductor = new Conductor({ ...PIECE, tempo: [60, 60] }, 0, 0);
  assert.deepEqual(times(conductor, 5.5, "kick"), []);
  conductor.tension = 0.5;
  assert.deepEqual(times(conductor, 13, "kick"), [8, 12]);
});

Deno.test("joined at any time, a piece ends its last bar on the deadline and lands there", () => {
  for (const from of [0, 0.3, 13.9]) {
    const conductor = new Conductor(PIECE, 0, from, 20.5);
    const strokes = conductor.until(99);
    assert.ok(strokes[0]!.at >= from && strokes[0]!.at < from + 1);
    assert.deepEqual([strokes.at(-1)!.at, strokes.at(-1)!.pitch], [19.5, -2]);
    assert.deepEqual(strokes.filter((s) => s.instrument === "brush").map((s) => s.at), [16.5]);
    assert.deepEqual(conductor.landing().map(({ at }) => at), [20.5, 20.5, 20.5]);
  }
});
