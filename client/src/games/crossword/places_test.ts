import assert from "node:assert/strict";
import { aSheet, sheetName, theSheet } from "./places.ts";
import type { SheetView } from "./protocol.ts";
import { emptyBoard, sheet } from "./testing.ts";

function named(namer: typeof sheetName, ...sheets: SheetView[]): string[] {
  return sheets.map((each) => namer({ board: emptyBoard(), sheets }, each));
}

Deno.test("a sheet goes by its length and the district that has most of it", () => {
  const docks = sheet(2, { row: 10, col: 0, direction: "across", length: 8 });
  assert.deepEqual(named(aSheet, sheet(1), docks), [
    "a four-letter word by the Morgue",
    "an eight-letter word down at the Docks",
  ]);
});

Deno.test("the middle square is in no district", () => {
  assert.deepEqual(named(sheetName, sheet(1, { col: 5, length: 2 })), ["Library"]);
});

Deno.test("sheets in one district are told apart, and a later one renames no heading", () => {
  const sheets = [sheet(1), sheet(2, { col: 3, length: 3 }), sheet(3)];
  assert.deepEqual(named(sheetName, sheets[0]!), ["Morgue"]);
  assert.deepEqual(named(sheetName, ...sheets), ["Morgue", "Morgue 2", "Morgue 3"]);
  assert.deepEqual(named(theSheet, ...sheets), [
    "the first word by the Morgue",
    "the three-letter word by the Morgue",
    "the third word by the Morgue",
  ]);
});

Deno.test("a game's own title for a sheet comes first", () => {
  const titled = { ...sheet(1), title: "Witness 1" };
  assert.deepEqual([named(sheetName, titled), named(theSheet, titled)].flat(), [
    "Witness 1",
    "Witness 1",
  ]);
});
