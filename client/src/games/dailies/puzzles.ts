/** The three puzzles, as they are advertised before any game's code is loaded. */

import type { Dailies, OwnGo, PuzzleInfo } from "../../net/protocol.ts";

export type Kind = PuzzleInfo["kind"];

export const PUZZLES: Record<Kind, { title: string; minutes: number; pitch: string }> = {
  dabble: {
    title: "Dabble",
    minutes: 3,
    pitch: "Three words lie face down and interlocked. Crack them all in 15 guesses.",
  },
  murder: {
    title: "Murder",
    minutes: 6,
    pitch: "Crack the witness words, study the line-up, and name the culprit, weapon and place.",
  },
  case: {
    title: "Daily Case",
    minutes: 10,
    pitch: "A whole game against a crafty house. Draw level before it gets out of town.",
  },
};

export const KINDS = Object.keys(PUZZLES) as Kind[];

export function isKind(text: string | undefined): text is Kind {
  return KINDS.includes(text as Kind);
}

/** The page of today's puzzle, or of an earlier day's. */
export function puzzlePath(kind: Kind, date?: string): string {
  return date ? `daily/${kind}/${date}` : `daily/${kind}`;
}

/** How one of the day's puzzles stands for this device. */
export function standing(dailies: Dailies, kind: Kind): PuzzleInfo & { unfinished?: OwnGo } {
  const unfinished = dailies.unfinished.find((go) => go.kind === kind && go.date === dailies.date);
  return { ...dailies.puzzles.find((puzzle) => puzzle.kind === kind)!, unfinished };
}
