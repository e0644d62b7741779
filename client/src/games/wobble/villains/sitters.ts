/** The villains as they sit for their portraits, 100 units square, with no expression yet. */

import { INK, LAMP, type Layer, NONE, oval, PAPER } from "../../crossword/art/drawing.tsx";
import type { VillainId } from "./culprit.ts";

interface Sitter {
  /** The backdrop and the body. */
  setting: readonly Layer[];
  /** What moves with the head, under the expression and over it. */
  head: { under: readonly Layer[]; over: readonly Layer[] };
  props: readonly Layer[];
  lips?: string;
}

const GLASS = "#ffffff38";
const SHADE = "#231d2e2b";

function backdrop(colour: string): Layer[] {
  const rays = "M50 50 0 14V0h12zM50 50 38 0h24zM50 50 88 0h12v14zM50 50l50-12v24zM50 50 0 62V38z";
  return [[colour, "M0 0h100v100H0z", NONE], ["#ffffff14", rays, NONE], [
    "#ffffff1f",
    oval(50, 48, 38),
    NONE,
  ]];
}

function body(coat: string, skin: string): Layer[] {
  return [
    [coat, "M9 102q2-25 33-29h16q31 4 33 29z"],
    [SHADE, "M72 77q17 7 19 25H76q2-14-4-25z", NONE],
    [skin, "M43 62v12q7 6 14 0V62z"],
  ];
}

function face(skin: string, width = 18): Layer[] {
  return [
    [skin, oval(49 - width, 49, 3, 4.5) + oval(51 + width, 49, 3, 4.5)],
    [skin, oval(50, 48, width, 22)],
    [SHADE, `M54 26.5a${width} 22 0 0 1 0 43q${width + 3}-19 0-43z`, NONE],
    ["#e0525238", oval(38.5, 54, 3.5, 2.5) + oval(61.5, 54, 3.5, 2.5), NONE],
    [NONE, "M50.5 47l-3 7q2 1.5 4.5.5"],
  ];
}

export const SITTERS: Readonly<Record<VillainId, Sitter>> = {
  doctor_dee: {
    setting: [
      ...backdrop("#2f6b55"),
      ...body("#2c2740", "#e9d7bd"),
      [LAMP, "M24 85l1 3 3 1-3 1-1 3-1-3-3-1 3-1zM36 92a4 4 0 1 0 4 5 3.5 3.5 0 0 1-4-5z", NONE],
    ],
    head: {
      under: [
        [PAPER, "M35 60 19 58l7-7-13-7 12-4-8-13 17 3h32l17-3-8 13 12 4-13 7 7 7-16 2z"],
        ...face("#e9d7bd"),
        [PAPER, "M33 54q5 5 10 2 7-2 14 0 5 3 10-2 0 20-10 28l-7 14-7-14q-10-8-10-28z"],
        [NONE, "M45 72l2 10M55 72l-2 10M50 75v13", "#b9ad93"],
      ],
      over: [
        ["#3b3460", "M33 32Q42 20 46 3q12-2 20 7-6-1-9 1 2 12 10 21z"],
        ["#2c2740", "M24 34q26-11 52 0-26 3-52 0z"],
        [LAMP, "M50 15l1.3 3.7L55 20l-3.7 1.3L50 25l-1.3-3.7L45 20l3.7-1.3z", NONE],
      ],
    },
    props: [
      ["#d9f2f2", "M78 66h7v11l9 18q1 4-3 4H72q-4 0-3-4l9-18z"],
      ["#8ef06a", "M74.5 84q4-2 7 0t7 0l5.5 11q1 4-3 4H72q-4 0-3-4z"],
      ["#8ef06a", oval(82, 61, 2.4) + oval(87, 55, 1.6) + oval(91, 62, 1.1), NONE],
    ],
  },
  wordsmith: {
    setting: [
      ...backdrop("#7b3548"),
      ["#3a2420", "M27 70q-7-44 23-47 30 3 23 47-5 4-10 0H37q-5 4-10 0z"],
      ...body("#463069", "#c98f66"),
      [PAPER, "M42 73l8 4 8-4-3 8 4 9-9 8-9-8 4-9z"],
      ["#b3263e", oval(50, 81, 2)],
    ],
    head: {
      under: face("#c98f66"),
      over: [
        ["#2c2740", "M26 31q-5-15 22-18 31-1 30 12-3 9-13 8-20-6-39-2zM52 13l1-4"],
        [NONE, "M33 24q6-6 16-7", "#655a8c"],
        [GLASS, oval(58, 46, 6), LAMP],
        [NONE, "M64 47q7 16-1 30", LAMP],
        [INK, "M50 55q-5-1-8 1-4 2-6-2 0 6 7 4.5l7-1.5 7 1.5q7 1.5 7-4.5-2 4-6 2-3-2-8-1z", NONE],
      ],
    },
    props: [
      [PAPER, "M19 90Q2 70 7 44q19 17 12 46z"],
      [NONE, "M22 99 10 56M13 68l-5-4M15 76l4-6"],
      [PAPER, "M74 83l14-3 3 14-14 3z"],
      [NONE, "M77.5 86l3.3 7 1.3-5 3.2 4 .3-7.7"],
    ],
  },
  mad_bomber: {
    setting: [
      ...backdrop("#b4522d"),
      ...body("#5c4634", "#f2c7a0"),
      ["#e8544f", "M39 71q11 7 22 0l2 6q-8 5-17 4l-9 13-5-5 7-11z"],
    ],
    head: {
      under: [
        ["#f59a2c", "M32 50 16 40l11-4-8-17 15 5 2-18 11 12L57 3l5 18 16-8-5 18 12 5-17 14z"],
        [LAMP, "M38 24l1-10 6 8zM52 21l4-10 2 11zM66 25l7-5-2 9z", NONE],
        ...face("#f2c7a0"),
        [SHADE, oval(37, 58, 3, 2) + oval(60, 33, 5, 2.5), NONE],
        ["#5c4634", "M31.5 43h37v6h-37z"],
        ["#b98a3c", oval(41.5, 46, 8) + oval(58.5, 46, 8)],
        ["#d9f2f2", oval(41.5, 46, 6) + oval(58.5, 46, 6)],
      ],
      over: [["#f59a2c", "M34 36q3-13 16-12 13-1 16 12l-6-5-3 3-5-5-5 5-4-4z"]],
    },
    props: [
      [INK, oval(79, 87, 12.5) + "M80 72l7 2-2 5-7-2z"],
      [NONE, "M84 72q1-6 6-7M71 85q1-5 6-6", PAPER],
      [LAMP, "M90 56l2 6 6 1-6 3-1 6-3-6-6-2 6-2z", NONE],
    ],
  },
  senator_golden: {
    setting: [
      ...backdrop("#96762a"),
      ...body("#27304d", "#f0b898"),
      [PAPER, "M39 73l11 5 11-5-11 29z"],
      ["#b3263e", "M21 81l8-5 37 26H52z"],
      [LAMP, "M42 75l16 8v-8l-16 8z" + oval(38, 89, 5.5)],
      [NONE, oval(38, 89, 3), "#b97a12"],
    ],
    head: {
      under: [
        ["#f0b898", oval(50, 66, 14, 8)],
        ...face("#f0b898", 20),
        ["#e6e3de", "M29 33h7q-2 14 1 25-10 2-10-9zM71 33h-7q2 14-1 25 10 2 10-9z"],
      ],
      over: [
        ["#2c2740", "M34 30 31 3h38l-3 27z"],
        [LAMP, "M33 21h34l-.7 6H33.7z"],
        [INK, "M22 31q28-7 56 0-28 7-56 0z"],
        [NONE, "M37 7l1 10", "#655a8c"],
      ],
    },
    props: [
      ["#d9b779", "M76 80q-10 8-9 16 1 5 14 5t14-5q1-8-9-16l3-7H73zM76 80h10"],
      [LAMP, oval(81, 91, 5) + oval(84, 66, 3, 2) + oval(91, 60, 2, 3)],
    ],
  },
  spider_queen: {
    setting: [
      ...backdrop("#4b2f70"),
      [
        NONE,
        "M0 0l34 30M0 0l10 44M0 0l46 8M0 18l4-1q4-7 10-5 0-7 4-9M0 34l8-1q5-13 18-10 0-13 7-17M88 0v26",
        "#c9b6ea",
      ],
      ["#a02a55", "M40 80 6 56l16 0-4-14 17 10h30l17-10-4 14h16L60 80z"],
      [NONE, "M22 56l14 20M78 56 64 76"],
      [INK, "M28 76q-7-54 22-54t22 54z"],
      ...body("#2c2740", "#e6dcec"),
      ["#e2394f", "M45 84h10L45 98h10z"],
    ],
    head: {
      under: face("#e6dcec", 17),
      over: [
        [INK, "M31 54q-4-31 19-31t19 31q-1-18-9-22l-10 6-10-6q-8 4-9 22z"],
        [NONE, "M36 30q-4 6-4 14", PAPER],
        ["#cfd3e6", "M36 25 31 8l11 8 8-14 8 14 11-8-5 17q-14-4-28 0z"],
        ["#e2394f", oval(50, 16, 2.2, 3)],
        [INK, oval(60.5, 55, 0.5)],
      ],
    },
    props: [
      [NONE, "M81 24l14 12m0-12L81 36m-2-6h18"],
      [INK, oval(88, 30, 4, 5)],
      ["#fff", oval(86.5, 31, 1) + oval(89.5, 31, 1), NONE],
    ],
    lips: "#c21f45",
  },
  house: {
    setting: [
      ...backdrop("#343a78"),
      ["#ffe9b0", "M16 7a9 9 0 1 0 9 12 8 8 0 0 1-9-12z", NONE],
      ["#3f6b5c", "M-2 102V90q52-12 104 0v12z"],
    ],
    head: {
      under: [
        ["#b9684f", "M64 26V9h9v24z"],
        ["#e3c9a0", "M24 90l1-56 25-20 25 20 1 56z"],
        [SHADE, "M68 29l7 5 1 56h-8z", NONE],
        [NONE, "M29 60h6m-4 5h6M64 64h6m-8 5h6M28 84h6", "#b9684f"],
        ["#6a3fa8", "M25 41q12-3 25 1 13-4 25-1v9q-14 7-25 0-11 7-25 0z"],
        [LAMP, oval(42, 46, 6, 5) + oval(58, 46, 6, 5)],
        ["#b3263e", "M43 90V79a7 7 0 0 1 14 0v11z"],
        [LAMP, oval(54, 83, 0.9), NONE],
      ],
      over: [
        ["#66708c", "M15 37 50 7l35 30-5 3-30-21-30 21z"],
        [NONE, "M69 6q-3-3 2-3t5-3", PAPER],
      ],
    },
    props: [["#6f9a5c", "M12 93q0-11 9-9 9-3 11 9zM70 93q1-10 9-8 8-2 9 8z"]],
  },
};
