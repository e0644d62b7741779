import { Drawing, LAMP, type Layer, NONE, oval } from "../../crossword/art/drawing.tsx";

const FAR = "#262b52";
const NEAR = "#171a36";

const TOWN: readonly Layer[] = [
  ["#ffe9b012", oval(322, 30, 27), NONE],
  ["#ffe9b0", "M322 16a14 14 0 1 0 13 19 12 12 0 0 1-13-19z", NONE],
  [
    NONE,
    "M30 14h.1M74 30h.1M128 9h.1M165 27h.1M238 12h.1M271 33h.1M372 11h.1M390 40h.1",
    "#ffe9b0",
  ],
  [
    FAR,
    "M0 100V66q30-22 62-4V50h16v10h14V44l10-10 10 10v18q30-16 56 0h50V48h8V38h4v10h16v14q34-26 62-4" +
    " 22-14 44 0V46l12-9 12 9v16h24v38z",
    NONE,
  ],
  [
    NEAR,
    "M0 100V72l14-11 14 11v6h10V60h6v-8h5v8h17v20h12l12-13 12 13h8V66l16-8v8l16-8v24h14V70h26V36h-2" +
    "l11-22 11 22h-2v34h22v10h10a16 17 0 0 1 32 0h10V62l13-10 13 10v20h14V70h5v-9h5v9h24v12h12l14-14" +
    " 14 14h8v18z",
    NONE,
  ],
  [
    LAMP,
    "M11 74h5v7h-5zM44 67h4v6h-4zM55 67h4v6h-4zM55 80h4v6h-4zM88 80h4v6h-4zM118 73h5v5h-5z" +
    "M131 73h5v5h-5zM165 77h4v7h-4zM191 60h4v9h-4zM209 77h4v7h-4zM247 75h6v9h-6zM286 66h5v7h-5z" +
    "M330 77h4v6h-4zM376 80h4v6h-4z" + oval(193, 44, 5.5),
    NONE,
  ],
  [NONE, "M193 40.5V44l2.5 1.5"],
];

/** Calder Wobblers by night, along the foot of whatever holds it. */
export function Skyline() {
  return (
    <svg
      class="w-skyline"
      viewBox="0 0 400 100"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <Drawing layers={TOWN} pen={1} />
    </svg>
  );
}
