/** Practice, as it is advertised before any of the game's code is loaded. */

import type { DrillView } from "./protocol.ts";

export type Kind = DrillView["kind"];

export const DRILL = "letters-numbers-practice";

export const DRILLS: readonly { value: Kind; label: string }[] = [
  { value: "letters", label: "Letters" },
  { value: "numbers", label: "Numbers" },
  { value: "conundrum", label: "Conundrums" },
];

/** An address that begins a new drill. */
export function drillPath(kind: Kind): string {
  return `practice/${kind}`;
}
