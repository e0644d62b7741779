/** Made-up crosswords, for tests. */

import type { BoardView, SheetView } from "./protocol.ts";

// deno-fmt-ignore
const TOWN = [
  "WWWWMMMMHHH",
  "WWWWMMMHHHH",
  "WWWPPMMHHHH",
  "SSPPPNNNHEE",
  "SSPPPNNNEEE",
  "SSSOO*LLEEE",
  "SSSOOLLLLEE",
  "RROOOLLLGGG",
  "RRRROOGGGGG",
  "RRRDDDDDGGG",
  "RRDDDDDDDDG",
];

const NAMES = {
  W: "Warehouse District",
  M: "Calder Marsh",
  H: "Three Hills",
  S: "West Slums",
  P: "Precinct 33",
  N: "City News",
  E: "East Graveyard",
  O: "The Morgue",
  L: "Grand Library",
  R: "Riverside",
  G: "Greenlawn",
  D: "South Docks",
};

/** An empty board, with the town stretched to its size. */
export function emptyBoard(size = 11): BoardView {
  const middle = (size - 1) / 2;
  const scaled = Array.from(
    { length: size },
    (_, i) => 5 + Math.sign(i - middle) * Math.round(Math.abs(i - middle) * 5 / middle),
  );
  const rows = scaled.map(() => ".".repeat(size));
  const districts = scaled.map((row) => scaled.map((col) => TOWN[row]![col]).join(""));
  return { size, rows, signs: rows, ruled_out: {}, districts, district_names: NAMES };
}

/** A hidden sheet. Unless told otherwise it has four letters, and runs down through the Morgue. */
export function sheet(id: number, fields: Partial<SheetView> = {}): SheetView {
  const place = { row: 5, col: 4, direction: "down", length: 4 } as const;
  const worth = { sum: 6, blanks: 0, points: 6 };
  return { id, ...place, ...worth, cracked: false, word: null, guesses: [], ...fields };
}
