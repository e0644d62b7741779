/** How a game advertises its daily, and how that daily stands for this device. */

import type { ComponentType } from "preact";
import type { Dailies, OwnGo, PuzzleInfo } from "../../net/protocol.ts";

/** All that the dailies' pages know of one. Its members are methods so that any daily's fits. */
export interface Daily<Result = unknown> {
  kind: string;
  /** The `game` of a go's view. */
  game: string;
  title: string;
  minutes: number;
  pitch: string;
  /** Its subject is in the middle, so that it can be cropped to a thumbnail. */
  Art: ComponentType;
  /** What the leaderboard goes by before time, such as "Guesses". */
  measure: string;
  tell(result: Result): Told;
}

/** A result, in the terms of the pages that list it. */
export interface Told {
  won: boolean;
  millis: number;
  /** Its `measure`. */
  figure: number;
  /** A few words, such as "Solved in 4". */
  outcome: string;
  /** Anything that a leaderboard should add. */
  remark?: string;
}

/** The page of today's puzzle, or of an earlier day's. */
export function puzzlePath(kind: string, date?: string): string {
  return date ? `daily/${kind}/${date}` : `daily/${kind}`;
}

/** The page of one go, whatever others this device has had at the puzzle. */
export function goPath({ kind, date, code }: OwnGo): string {
  return `${puzzlePath(kind, date)}/${code}`;
}

export function unfinishedGoes(dailies: Dailies): OwnGo[] {
  return [...dailies.unfinished, ...dailies.more_unfinished];
}

/** How one of the day's puzzles stands for this device. */
export function standing(dailies: Dailies, kind: string): PuzzleInfo & { unfinished?: OwnGo } {
  const unfinished = unfinishedGoes(dailies)
    .find((go) => go.kind === kind && go.date === dailies.date);
  const puzzles = [...dailies.puzzles, ...dailies.more_puzzles];
  return { ...puzzles.find((puzzle) => puzzle.kind === kind)!, unfinished };
}

/** The go that stands for a puzzle. Practice that was left unfinished does not hide a result. */
export function mainGo(dailies: Dailies, kind: string): OwnGo | undefined {
  const { finished, unfinished } = standing(dailies, kind);
  return unfinished?.ranked ? unfinished : finished ?? unfinished;
}
