/** What people call a sheet aloud. They go by where in town it lies, and never by map reference. */

import { type Crossword, squaresOf } from "./crossword.ts";
import type { SheetView } from "./protocol.ts";

/** As much of a crossword as it takes to name its sheets. */
export type Town = Pick<Crossword, "board" | "sheets">;

/** A game may give a sheet a title of its own. */
type Titled = SheetView & { title?: string };

/** Each district as a heading, and as the end of a sentence. */
const PLACES: Readonly<Record<string, readonly [heading: string, where: string]>> = {
  W: ["Warehouse", "among the warehouses"],
  M: ["Marsh", "in Calder Marsh"],
  H: ["Hills", "up in Three Hills"],
  S: ["Slums", "in the West Slums"],
  P: ["Precinct", "outside the Precinct"],
  N: ["News", "behind the City News"],
  E: ["Graveyard", "in the Graveyard"],
  O: ["Morgue", "by the Morgue"],
  L: ["Library", "at the Library"],
  R: ["Riverside", "along Riverside"],
  G: ["Greenlawn", "on Greenlawn"],
  D: ["Docks", "down at the Docks"],
};
const ELSEWHERE = ["Town", "in town"] as const;

const LENGTHS =
  "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
    .split(" ");
const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");

/** The district that has most of a sheet's squares, and of equals the one that it reaches first. */
function placeOf({ board }: Town, sheet: SheetView): (typeof PLACES)[string] {
  const places = squaresOf(sheet).flatMap(({ row, col }) => {
    const place = PLACES[board.districts[row]?.[col] ?? ""];
    return place ? [place] : [];
  });
  const shares = places.map((place) => places.filter((each) => each === place).length);
  return places[shares.indexOf(Math.max(...shares))] ?? ELSEWHERE;
}

/** The other sheets of its district. */
function neighbours(town: Town, sheet: SheetView): SheetView[] {
  const place = placeOf(town, sheet);
  return town.sheets.filter((other) => other.id !== sheet.id && placeOf(town, other) === place);
}

/** Which of its district's sheets it is, from 1. Later words never change that. */
function numberOf(town: Town, sheet: SheetView): number {
  return neighbours(town, sheet).filter(({ id }) => id < sheet.id).length + 1;
}

/** A sheet's heading, which no other shares: "Morgue", and then "Morgue 2". */
export function sheetName(town: Town, sheet: Titled): string {
  if (sheet.title) return sheet.title;
  const [heading] = placeOf(town, sheet);
  const number = numberOf(town, sheet);
  return number > 1 ? `${heading} ${number}` : heading;
}

/** A sheet that is new to the listener: "a five-letter word by the Morgue". */
export function aSheet(town: Town, sheet: SheetView): string {
  const length = LENGTHS[sheet.length - 1]!;
  return `${length.startsWith("e") ? "an" : "a"} ${length}-letter word ${placeOf(town, sheet)[1]}`;
}

/**
 * A sheet in a sentence: "the five-letter word by the Morgue". Where that would fit two, it goes
 * by the number in its heading: "the second word by the Morgue".
 */
export function theSheet(town: Town, sheet: Titled): string {
  if (sheet.title) return sheet.title;
  const [, where] = placeOf(town, sheet);
  if (!neighbours(town, sheet).some(({ length }) => length === sheet.length)) {
    return `the ${LENGTHS[sheet.length - 1]}-letter word ${where}`;
  }
  const ordinal = ORDINALS[numberOf(town, sheet) - 1];
  return ordinal ? `the ${ordinal} word ${where}` : sheetName(town, sheet);
}
