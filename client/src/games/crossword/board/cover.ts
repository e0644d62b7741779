/** What stands on the map, and so hides it. */

import { along, type Crossword, GAP, type Square, squareName } from "../crossword.ts";
import type { SheetView } from "../protocol.ts";

/** Markers stand two abreast, and two such ranks fit in a square. */
const MARKERS_TO_A_SQUARE = 4;

/** Sheets that start on the same square and run the same way, whose markers stand together. */
export function markerStacks(sheets: readonly SheetView[]): Map<string, SheetView[]> {
  const stacks = new Map<string, SheetView[]>();
  for (const sheet of sheets) {
    const start = squareName(sheet) + sheet.direction;
    stacks.set(start, [...stacks.get(start) ?? [], sheet]);
  }
  return stacks;
}

/** The board's rows, with `#` wherever there is a tile, laid or only `placed`, or a marker. */
export function coveredRows(
  { board, sheets }: Pick<Crossword, "board" | "sheets">,
  placed: readonly Square[] = [],
): string[] {
  const rows = board.rows.map((row) => [...row].map((each) => each === GAP ? GAP : "#"));
  const markers = [...markerStacks(sheets).values()].flatMap((stack) =>
    Array.from(
      { length: Math.ceil(stack.length / MARKERS_TO_A_SQUARE) },
      (_, back) => along(stack[0]!, stack[0]!.direction, -1 - back),
    )
  );
  for (const { row, col } of [...placed, ...markers]) {
    if (rows[row]?.[col]) rows[row][col] = "#";
  }
  return rows.map((row) => row.join(""));
}
