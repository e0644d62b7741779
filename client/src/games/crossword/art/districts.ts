/** How each district of Calder Wobblers is drawn: its tint, and a landmark 40 units square. */

import { INK, LAMP, type Layer, NONE, oval, PAPER } from "./drawing.tsx";

interface Scenery {
  tint: string;
  landmark: readonly Layer[];
}

const BRICK = "#b9684f";
const SLATE = "#66708c";
const STONE = "#d5d2cf";
const LEAF = "#6f9a5c";
const WATER = "#3c6f92";

/** By the key that a board gives the district. */
export const SCENERY: Readonly<Record<string, Scenery>> = {
  W: {
    tint: "#d3a77e",
    landmark: [
      [NONE, "M32 6q-3-3 1-4t3-3"],
      [SLATE, "M30 22V8h4v14z"],
      [BRICK, "M3 36V21l11-7v7l11-7v7h12v15z"],
      [LAMP, "M7 25h4v4H7zM15 25h4v4h-4z"],
      [PAPER, "M24 26h9v10h-9zl9 10m0-10-9 10"],
    ],
  },
  M: {
    tint: "#a3b58a",
    landmark: [
      ["#86b3b0", oval(20, 32, 18, 4.5)],
      [NONE, "M13 32q0-12-3-24M19 33V3M25 32q0-10 4-21M13 32q-3-8-9-10M25 32q4-7 10-8"],
      ["#8a5a3c", oval(11, 14, 2, 4.5) + oval(19, 10, 2, 5) + oval(27.4, 16, 2, 4)],
      [LAMP, oval(35, 9, 1.4) + oval(4, 15, 1.2), NONE],
    ],
  },
  H: {
    tint: "#d6c77f",
    landmark: [
      [PAPER, "M15 18V9h10v9z"],
      [BRICK, "M13 9l7-6 7 6z"],
      [LAMP, "M18.5 11h3v3h-3z"],
      ["#a9b765", "M5 34q15-36 30 0z"],
      [LEAF, "M-2 36q11-24 23 0z"],
      ["#8aa95f", "M17 36q13-27 25 0z"],
    ],
  },
  S: {
    tint: "#c7a09a",
    landmark: [
      [SLATE, "M2 36 4 12l6-6 5 7-1 23z"],
      [BRICK, "M26 36 25 9l12-1 1 28z"],
      [PAPER, "M13 36V23l7-6 7 6v13zM18 36v-7h4v7"],
      [LAMP, "M7 16h4v4H7zM6 25h4v4H6zM29 13h4v4h-4zM30 23h4v4h-4z"],
      [NONE, "M15 13q5 3 10-1M33 8V4"],
    ],
  },
  P: {
    tint: "#9fb0d0",
    landmark: [
      [STONE, "M5 36V16h30v20z"],
      [SLATE, "M3 16v-4h10l7-6 7 6h10v4z"],
      ["#5d9bf0", oval(20, 3.5, 2.5)],
      [LAMP, "M8 21h4v7H8zM28 21h4v7h-4z"],
      [WATER, "M16 36V25a4 4 0 0 1 8 0v11z"],
    ],
  },
  N: {
    tint: "#e3c9a0",
    landmark: [
      [STONE, "M5 11l27-3 4 26-28 3z"],
      [PAPER, "M6 7h27v27H6z"],
      [INK, "M10 11h19v3H10z"],
      [LAMP, "M10 19h8v11h-8z"],
      [NONE, "M22 19h7m-7 3.7h7m-7 3.6h7M22 30h5"],
    ],
  },
  E: {
    tint: "#b1a5c4",
    landmark: [
      [LAMP, "M33 2a6 6 0 1 0 6 8 5 5 0 0 1-6-8z"],
      [STONE, "M5 35V19a7 7 0 0 1 14 0v16zM9 21h6m-6 4h6"],
      [PAPER, "M26 35V24h-4v-4h4v-5h4v5h4v4h-4v11z"],
      [LEAF, "M1 37q10-7 19-2 9-5 19 2z"],
    ],
  },
  O: {
    tint: "#a9bdb8",
    landmark: [
      [SLATE, "M9 18a11 12 0 0 1 22 0zM20 6V1m-2 2h4"],
      [STONE, "M6 36V18h28v18zM4 18h32"],
      [INK, "M16 36v-9a4 4 0 0 1 8 0v9z"],
      ["#bdf0c0", oval(11, 25, 2) + oval(29, 25, 2)],
    ],
  },
  L: {
    tint: "#e0b48f",
    landmark: [
      [LAMP, "M7 16h26v16H7z"],
      [PAPER, "M6 16h4v16H6zM14 16h4v16h-4zM22 16h4v16h-4zM30 16h4v16h-4z"],
      [PAPER, "M2 16 20 5l18 11zM3 32h34v4H3z"],
      [BRICK, oval(20, 11.5, 2)],
    ],
  },
  R: {
    tint: "#9cc3cc",
    landmark: [
      [NONE, "M20 18V8"],
      [LAMP, "M17.5 9l-1-5L20 2l3.5 2-1 5z"],
      [STONE, "M1 31V22q19-10 38 0v9h-8a11 9 0 0 0-22 0z"],
      [NONE, "M12 31q2 2 4 0t4 0 4 0 4 0M4 36q2 2 4 0t4 0 4 0 4 0 4 0 4 0 4 0 4 0", WATER],
    ],
  },
  G: {
    tint: "#a9c78c",
    landmark: [
      [LEAF, "M8 24a6 6 0 0 1-2-11 8 8 0 0 1 16 0 6 6 0 0 1-2 11z"],
      [NONE, "M14 36V17m0 7 4-4M3 36h35M25 36v-5m10 5v-5"],
      [BRICK, "M23 25h14v3H23zM22 30h16v2H22z"],
    ],
  },
  D: {
    tint: "#8fa9c0",
    landmark: [
      [NONE, "M20 28V2"],
      [PAPER, "M22 5q11 8 12 19H22zM18 9v15H7z"],
      [BRICK, "M3 27h34l-6 7H9z"],
      [NONE, "M2 36q2 2 4 0t4 0 4 0 4 0 4 0 4 0 4 0 4 0 4 0", WATER],
    ],
  },
};
