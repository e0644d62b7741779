import { Drawing, INK, LAMP, type Layer, NONE, oval, PAPER } from "./drawing.tsx";

const WHEELS: readonly Layer[] = [
  [INK, oval(14, 27, 5) + oval(46, 27, 5), PAPER],
  [PAPER, oval(14, 27, 1.5) + oval(46, 27, 1.5), NONE],
];

const CARS = {
  mastermind: [
    [LAMP, "M9 17q-5-6 1-9l-1-3h6l-1 3q6 3 1 9z"],
    ["#e9d7bd", oval(26, 13, 4)],
    [INK, "M22 10V1h8v9zM19 10h14", PAPER],
    [NONE, "M37 17l-3-7", PAPER],
    ["#e8544f", "M2 26q0-10 10-10h8q6 4 12 0h18q8 1 8 10z"],
    [LAMP, oval(56, 20, 2)],
    ...WHEELS,
  ],
  detectives: [
    ["#8fc7ff", "M22 7V4a3 3 0 0 1 6 0v3z"],
    ["var(--squad, #3cc4b4)", "M2 26v-7q0-3 5-4 2-9 10-9h14q6 0 9 9h10q8 1 8 11z"],
    [PAPER, "M12 15q1-6 6-6h5v6zM26 9h4q4 0 6 6H26z"],
    [
      LAMP,
      oval(56, 20, 2) + "M29 17.5l1 2.5h2.5l-2 1.7.7 2.5-2.2-1.4-2.2 1.4.7-2.5-2-1.7H28z",
      NONE,
    ],
    ...WHEELS,
  ],
} as const satisfies Record<string, readonly Layer[]>;

/** The getaway car or the squad car, heading right. `--squad` repaints the squad car. */
export function Car({ side }: { side: keyof typeof CARS }) {
  return (
    <svg class="w-car" viewBox="0 0 60 33" aria-hidden="true">
      <Drawing layers={CARS[side]} pen={1.2} />
    </svg>
  );
}
