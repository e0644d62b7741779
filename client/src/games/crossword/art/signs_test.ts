import assert from "node:assert/strict";
import { coveredRows } from "../board/cover.ts";
import type { BoardView } from "../protocol.ts";
import { emptyBoard, sheet } from "../testing.ts";
import { placeSign, type Sign } from "./signs.ts";
import { regionsOf } from "./survey.ts";

const SIZES = [11, 13, 15];

function signsOn({ districts, district_names, size }: BoardView, covered: readonly string[]) {
  return regionsOf(districts).filter(({ key }) => key in district_names).map((region) => {
    const name = district_names[region.key]!;
    const sign = placeSign(name, region, size, (x, y) => covered[y]![x] !== ".");
    return { key: region.key, name, sign };
  });
}

function squaresUnder({ left, top, width, height }: Sign): [x: number, y: number][] {
  const span = (from: number, length: number) =>
    [...Array(15).keys()].filter((i) => from < (i + 1) * 10 && i * 10 < from + length);
  return span(left, width).flatMap((x) => span(top, height).map((y): [number, number] => [x, y]));
}

Deno.test("an empty board names every district, clear of its landmark", () => {
  for (const board of SIZES.map(emptyBoard)) {
    const shown = signsOn(board, board.rows).filter(({ sign }) => sign && !sign.onLandmark);
    assert.equal(shown.length, 12);
  }
});

Deno.test("on any board a name is whole, on free squares of its own district, or absent", () => {
  let seed = 1;
  const random = () => (seed = seed * 48271 % 2147483647) / 2147483647;
  let [shown, hidden] = [0, 0];
  for (let trial = 0; trial < 900; trial++) {
    const board = emptyBoard(SIZES[trial % 3]);
    const fullness = random() * 0.6;
    const covered = board.rows.map((row) =>
      row.replace(/./g, () => random() < fullness ? "#" : ".")
    );
    for (const { key, name, sign } of signsOn(board, covered)) {
      if (!sign) {
        hidden++;
        continue;
      }
      shown++;
      assert.equal(sign.lines.map(({ text }) => text).join(" "), name);
      for (const [x, y] of squaresUnder(sign)) {
        assert.deepEqual([covered[y]?.[x], board.districts[y]?.[x]], [".", key]);
      }
    }
  }
  assert.ok(hidden > 0 && shown > 4 * hidden, `${shown} shown and ${hidden} hidden`);
});

Deno.test("markers and tiles not yet laid cover the map too", () => {
  const across = (id: number, row: number, col: number) =>
    sheet(id, { row, col, direction: "across" });
  const sheets = [
    across(1, 0, 0),
    across(2, 1, 3),
    ...[3, 4, 5, 6, 7].map((id) => across(id, 2, 3)),
  ];
  const rows = coveredRows({ board: emptyBoard(), sheets }, [{ row: 3, col: 0 }]);
  assert.deepEqual(rows.slice(0, 4).map((row) => row.slice(0, 4)), [
    "....",
    "..#.",
    ".##.",
    "#...",
  ]);
});
