/** How the chase stands, what a guess came to, and which tips are worth showing. */

import { isMasked } from "../../crossword/crossword.ts";
import type { Marked } from "../../crossword/sheets/explain.ts";
import type { TipView, View } from "../protocol.ts";

/** The points that the team needs to draw level. */
export function gap({ scores }: View): number {
  return Math.max(0, scores.mastermind - scores.detectives);
}

/** Whether some open sheet is worth the whole gap. */
export function isOneCrackAway(view: View): boolean {
  return !view.winner &&
    view.sheets.some(({ cracked, points }) =>
      !cracked && points !== null && points * view.crack_multiplier >= gap(view)
    );
}

/** Whether the table is waiting on a person in the mastermind's chair. */
export function isPersonLaying({ turn, chair, needs_detective }: View): boolean {
  return turn === "mastermind" && chair.holder === chair.owner && !needs_detective;
}

/** How many of a guess's letters are in the word. */
export function lettersFound({ marks }: Marked): number {
  return marks.replaceAll(".", "").length;
}

/** All but one letter in its place, in a word long enough for that to be a feat. */
export function isNearMiss({ marks }: Marked): boolean {
  return marks.length > 2 && marks.replaceAll("B", "").length === 1;
}

/** The `turn`th of some wordings, going round. Every screen that counts alike picks alike. */
export function inRotation<T>(wordings: readonly T[], turn: number): T {
  return wordings[turn % wordings.length]!;
}

/** The tips, best first, but for any that family mode has starred out: nobody could send those. */
export function readableTips(view: View): TipView[] {
  return view.tips.filter(({ word }) => !isMasked(word));
}
