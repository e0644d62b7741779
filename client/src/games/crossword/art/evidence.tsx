import { Drawing, INK, LAMP, type Layer, NONE, oval, PAPER } from "./drawing.tsx";

const ICONS = {
  bomb: [
    [INK, oval(10.5, 14.5, 7.5) + "M13 6l4 3-2 2-4-3z"],
    [NONE, "M6 13q1-3 4-3.5", PAPER],
    ["#f2762e", "M19 1l1 3 3 1-3 1.5-1 3-1.5-3-3-1.5 3-1z", NONE],
  ],
  blackmail: [
    ["#fff", "M2 5h20v14H2zl10 8 10-8"],
    ["#c62f3e", oval(12, 13, 3), NONE],
  ],
  poison: [
    ["#7ed957", "M9.5 4h5v5l6 10q1 3-2 3h-13q-3 0-2-3l6-10z"],
    [INK, "M8.5 2h7v2h-7z"],
    [NONE, "M9.5 14l5 5m0-5-5 5"],
  ],
  money: [
    [LAMP, "M9 7 7 2h10l-2 5q7 5 6 11 0 4-9 4t-9-4Q2 12 9 7zh6"],
    [NONE, "M14.5 12.5q-5-2-5 1 0 1.5 2.5 1.5t2.5 1.5q0 3-5 1M12 10v10"],
  ],
} as const satisfies Record<string, readonly Layer[]>;

export type Evidence = keyof typeof ICONS;

export function EvidenceIcon({ kind }: { kind: Evidence }) {
  return (
    <svg class="w-evidence" viewBox="0 0 24 24" role="img" aria-label={kind}>
      <Drawing layers={ICONS[kind]} />
    </svg>
  );
}
