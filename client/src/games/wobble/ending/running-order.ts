/** How long each part of the ending holds the shared screen, in milliseconds. */

import type { View } from "../protocol.ts";

export const SCENE_TIME = 8000;
export const PAGE_TIME = 9000;
const WORDS_TO_A_PAGE = 8;

/** Time for everyone to find their own name. */
export function creditsTime({ players, deputies }: View): number {
  return 10_000 + 250 * (players.length + deputies.length);
}

export function pagesOfWords({ sheets }: View): number {
  return Math.max(1, Math.ceil(sheets.length / WORDS_TO_A_PAGE));
}

export function endingTime(view: View): number {
  return SCENE_TIME + creditsTime(view) + PAGE_TIME * pagesOfWords(view);
}
