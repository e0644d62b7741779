/** When tiles move, in milliseconds, so that the board, the sheets and the sounds keep step. */

import { type Crossword, findSheet, squareName, squaresOf } from "./crossword.ts";
import type { Happening } from "./protocol.ts";

export const PER_TILE = 110;
export const PER_CRACK = 700;

/** Happenings that follow from a move and are told with it. */
const CONSEQUENCES: readonly Happening["kind"][] = ["cracked", "cascade", "bonus", "charge"];

/** The newest move and what came of it, oldest first. */
export function latestMove(happenings: readonly Happening[]): Happening[] {
  let start = happenings.length - 1;
  while (start > 0 && CONSEQUENCES.includes(happenings[start]!.kind)) start--;
  return happenings.slice(start);
}

/**
 * The newest move, after what it would otherwise push out of the news at once: the power used
 * before it, or the free cracks that the mastermind's turn came hard upon.
 */
export function newsworthy(happenings: readonly Happening[]): Happening[] {
  const move = latestMove(happenings);
  const [before] = latestMove(happenings.slice(0, -move.length));
  const told = before?.kind === "power" ? [before, ...move] : move;
  return [...answeredMove(happenings).filter(({ kind }) => kind === "cascade"), ...told];
}

/** If the newest moves are the mastermind's, the move before them. Otherwise nothing. */
export function answeredMove(happenings: readonly Happening[]): Happening[] {
  let earlier = happenings;
  while (isMasterminds(latestMove(earlier)[0])) {
    earlier = earlier.slice(0, -latestMove(earlier).length);
  }
  return earlier === happenings ? [] : latestMove(earlier);
}

function isMasterminds(move: Happening | undefined): boolean {
  return move?.kind === "laid" || move?.kind === "passed";
}

export function isCrack({ kind }: Happening): boolean {
  return kind === "cracked" || kind === "cascade";
}

/** How long each square of the newest move waits to drop or flip, by the square's name. */
export function tileDelays(crossword: Crossword): Map<string, number> {
  const delays = new Map<string, number>();
  const moved = latestMove(crossword.happenings)
    .filter((happening) => happening.kind === "laid" || isCrack(happening));
  moved.forEach((happening, order) => {
    for (const id of happening.sheets ?? []) {
      const sheet = findSheet(crossword, id);
      (sheet ? squaresOf(sheet) : []).map(squareName).forEach((name, index) => {
        if (!delays.has(name)) delays.set(name, order * PER_CRACK + index * PER_TILE);
      });
    }
  });
  return delays;
}

export function pointsOf(happenings: readonly Happening[]): number {
  return happenings.reduce((sum, { points = 0 }) => sum + points, 0);
}
