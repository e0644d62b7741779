/** The seven detectives' portraits, each 100 units square. */

import { INK, LAMP, type Layer, NONE, oval, PAPER } from "../../crossword/art/drawing.tsx";

interface Sitter {
  backdrop: string;
  skin: string;
  coat: string;
  behind?: readonly Layer[];
  /** Expression, hair, hat and props, painted over the plain bust. */
  features: readonly Layer[];
}

const SMILE: Layer = [NONE, "M45 58q5 4 10 0"];
const LIPS: Layer = ["#b3263e", "M45 59q3-3 5-1 2-2 5 1-5 5-10 0z", NONE];
const SHIRT: Layer = [PAPER, "M41 71l9 5 9-5-9 28z"];
const GLASS = "#ffffff55";

function bust({ backdrop, skin, coat, behind = [], features }: Sitter): readonly Layer[] {
  return [
    [backdrop, "M0 0h100v100H0z", NONE],
    ["#ffffff26", oval(50, 48, 41), NONE],
    ...behind,
    [coat, "M12 102q2-26 30-31h16q28 5 30 31z"],
    [skin, "M44 60v12q6 6 12 0V60z" + oval(33, 48, 3, 4) + oval(67, 48, 3, 4)],
    [skin, oval(50, 46, 17, 20)],
    ["#e0525233", oval(39.5, 54, 3.5, 2.5) + oval(60.5, 54, 3.5, 2.5), NONE],
    [INK, oval(43, 46, 1.2, 1.6) + oval(57, 46, 1.2, 1.6)],
    [NONE, "M50 47l-2 6h3"],
    ...features,
  ];
}

export const PORTRAITS = {
  inspector_stillwater: bust({
    backdrop: "#35688a",
    skin: "#8d5a3c",
    coat: "#c8a673",
    features: [
      SHIRT,
      ["#dcbf8e", "M41 66 28 78l9 4-3 5 16 14zM59 66l13 12-9 4 3 5-16 14z"],
      ["#6b5847", "M34 31l3-16q13 5 26 0l3 16z"],
      [INK, "M35 26h30l1 5H34z"],
      ["#6b5847", "M22 35q28-10 56-2-26 9-56 2z"],
      [NONE, "M39 44h8m6 0h8M46 59h9"],
      ["#5a2f1e", "M55 59q7 6 12 5v-5h8v7q-1 5-8 3-7-2-12-10z"],
      [NONE, "M72 55q4-3 2-6t2-7", PAPER],
    ],
  }),
  professor_vane: bust({
    backdrop: "#4d7a48",
    skin: "#f0cdb0",
    coat: "#7d5a3c",
    behind: [["#cfcbd2", oval(50, 19, 9)], [NONE, "M36 12l28 11", LAMP]],
    features: [
      ["#cfcbd2", "M32 47q-4-23 18-23t18 23q-4-12-18-16-14 4-18 16z"],
      [GLASS, oval(42.5, 46, 5.5) + oval(57.5, 46, 5.5) + "M48 45h4"],
      SMILE,
      SHIRT,
      ["#2f7d76", oval(50, 80, 3)],
      [INK, "M74 86l3-1 5 16h-4z"],
      ["#cfeef5cc", oval(73, 77, 9), LAMP],
    ],
  }),
  madame_sorrel: bust({
    backdrop: "#63478f",
    skin: "#c58c62",
    coat: "#a8345c",
    behind: [["#33202a", "M30 40q-10 14-4 20-4 12 10 14h28q14-2 10-14 6-6-4-20z"]],
    features: [
      [
        "#2a9d94",
        "M31 42q-6-26 19-27 25 1 19 27-9-3-19-10-10 7-19 10zM50 32q6-11 14-12M50 32q-6-11-14-12",
      ],
      [LAMP, oval(50, 31, 3, 4)],
      [NONE, oval(32, 56, 4) + oval(68, 56, 4), LAMP],
      [NONE, "M38 44l8 1m16-1-8 1"],
      LIPS,
      ["#cfe3ff", oval(50, 91, 13)],
      ["#fff", "M47 82l2 5 5 2-5 2-2 5-2-5-5-2 5-2z", NONE],
    ],
  }),
  doctor_quill: bust({
    backdrop: "#96555a",
    skin: "#e8c39a",
    coat: "#f3f1ec",
    behind: [[INK, "M28 63q-5-40 22-40t22 40z"]],
    features: [
      [INK, "M32 40q0-16 18-16t18 16z"],
      [NONE, "M31 35q19-7 38 0", PAPER],
      ["#dfe9f0", oval(57, 30, 6.5) + oval(57, 30, 1.3)],
      SMILE,
      ["#5fa8a0", "M42 71l8 5 8-5-8 20z"],
      [NONE, "M40 71q-9 14-4 21M60 71q8 8 6 17M50 91v10"],
      ["#b9c2cc", oval(66, 91, 4)],
    ],
  }),
  scoop_malone: bust({
    backdrop: "#b9853a",
    skin: "#f5cfae",
    coat: "#3f6b5c",
    behind: [["#c4502b", oval(32, 52, 8, 12) + oval(68, 52, 8, 12)]],
    features: [
      SHIRT,
      ["#77706b", "M29 36q-3-18 21-18t22 16q-20-4-43 2z"],
      ["#5a5450", "M29 36q22-9 48-1-6 6-16 3-16-3-32-2z"],
      [PAPER, "M32 19l10-3 3 13-10 3zM36 22l4-1m-3 5 4-1"],
      [PAPER, "M44 57h12q-1 5-6 5t-6-5z"],
      [NONE, "M39 52h.1m3 2h.1m19-2h.1m-3 2h.1", "#b5653c"],
      ["#37323f", "M54 82h30v19H54zM77 82v-6"],
      ["#9fd0e6", oval(68, 91, 6)],
      ["#fff7d1", oval(79, 71, 6)],
    ],
  }),
  constable_pike: bust({
    backdrop: "#4a6bb0",
    skin: "#dba57c",
    coat: "#222c52",
    features: [
      ["#222c52", "M31 37q0-27 19-29 19 2 19 29l4 3q-23-3-46 0z" + oval(50, 6, 3)],
      ["#e4e8f0", "M50 17l2.5 5 5.5 1-4 4 1 5-5-2.5-5 2.5 1-5-4-4 5.5-1z"],
      ["#5b3420", "M50 54q9-3 14 6-8 3-14-2-6 5-14 2 5-9 14-6z"],
      ["#2f3c6e", "M40 68q10 6 20 0v7q-10 6-20 0z"],
      [LAMP, oval(50, 85, 2) + oval(50, 94, 2)],
      [NONE, "M53 86q8 9 16 0", PAPER],
    ],
  }),
  captain_marlin: bust({
    backdrop: "#25757f",
    skin: "#a96f48",
    coat: "#e3b23c",
    features: [
      ["#27304d", "M39 70h22l-4 32H43z"],
      ["#e9e6e0", "M33 47q3 10 9 7 8-2 16 0 6 3 9-7 4 29-17 31-21-2-17-31z"],
      SMILE,
      [PAPER, "M33 31q-11-12 17-15 28 3 17 15z"],
      ["#27304d", "M33 29h34v6q-17 8-34 0z"],
      [NONE, "M50 19v8m-4-3q4 6 8 0m-6-3h4", "#a87a12"],
      [INK, oval(57, 46, 4, 3.5) + "M46 39l21 9"],
    ],
  }),
} as const;
