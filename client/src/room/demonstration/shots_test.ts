import assert from "node:assert/strict";
import { type Shot, shotAt } from "./shots.ts";

const SHOTS = [1, 3, 4].map((seconds): Shot => ({ seconds, caption: "", picture: () => null }));

function place(through: number): [index: number, progress: number] {
  const { index, progress } = shotAt(SHOTS, through);
  return [index, progress];
}

Deno.test("shots share out the demonstration in proportion to their lengths", () => {
  assert.deepEqual([0, 1 / 16, 1 / 8, 3 / 4].map(place), [[0, 0], [0, 0.5], [1, 0], [2, 0.5]]);
});

Deno.test("a clock that is early or late holds the first shot or the last", () => {
  assert.deepEqual([-0.1, 1, 1.2].map(place), [[0, 0], [2, 1], [2, 1]]);
});
