/** What a face does, whoever wears it. The eyes are at (42, 46) and (58, 46), the mouth at (50, 61). */

import { INK, type Layer, NONE, oval } from "../../crossword/art/drawing.tsx";

export type Temper = "sly" | "gloating" | "rattled";

interface Expression {
  whites: readonly Layer[];
  pupils: readonly Layer[];
  brows: readonly Layer[];
  mouth(lips?: string): readonly Layer[];
}

const WHITE = "#fff";
const THROAT = "#5c1626";

export const EXPRESSIONS: Readonly<Record<Temper, Expression>> = {
  sly: {
    whites: [[WHITE, "M37.5 44.5l9 1q-1 4-4.5 4t-4.5-5zM62.5 44.5l-9 1q1 4 4.5 4t4.5-5z"]],
    pupils: [[INK, oval(43.3, 46.7, 1.6) + oval(59.3, 46.5, 1.6), NONE]],
    brows: [[NONE, "M37 40.5l9.5 2.5M54 42q4-5 9-3.5"]],
    mouth: (lips) => [[WHITE, "M42.5 60q9 1.5 15.5-2.5-1 7-7.5 7-5 0-8-4.5z", lips]],
  },
  gloating: {
    whites: [[NONE, "M38 47.5q4-5 8 0M54 47.5q4-5 8 0"]],
    pupils: [],
    brows: [[NONE, "M37 38.5q5-1.5 9 2.5M63 38.5q-5-1.5-9 2.5"]],
    mouth: (lips) => [
      [THROAT, "M41 57.5q9 2 18 0-1 10-9 10t-9-10z", lips],
      [WHITE, "M42 58.3q8 1.7 16 0l-.6 2.5q-7.4 1.5-14.8 0z", NONE],
      ["#e8707c", oval(50, 65.2, 3.6, 1.6), NONE],
    ],
  },
  rattled: {
    whites: [
      [WHITE, oval(42, 46, 4.2, 4.4) + oval(58, 46, 4.2, 4.4)],
      ["#a8e6ff", "M65 50q-4.5 6.5 0 6.5t0-6.5z"],
    ],
    pupils: [[INK, oval(43.3, 46, 1.2) + oval(59.3, 46, 1.2), NONE]],
    brows: [[NONE, "M37 40.5q5 0 8.5-3.5M63 40.5q-5 0-8.5-3.5"]],
    mouth: (lips) => [
      [WHITE, "M42.5 64q0-6 7.5-5.5 7.5-.5 7.5 5.5 0 1.5-7.5.5-7.5 1-7.5-.5z", lips],
      [NONE, "M46.5 59v5.5M50 59v5.5M53.5 59v5.5"],
    ],
  },
};
