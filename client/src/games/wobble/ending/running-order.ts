/** How long each part of the ending holds the shared screen, in milliseconds. */

import { PAGE_MS, paginate } from "../../../ui/frames/paging.ts";
import type { View } from "../protocol.ts";

export const SCENE_TIME = 8000;
export const WORDS_TO_A_PAGE = 8;

/** Time for everyone to find their own name. */
export function creditsTime({ players, deputies }: View): number {
  return 10_000 + 250 * (players.length + deputies.length);
}

export function endingTime(view: View): number {
  return SCENE_TIME + creditsTime(view) + PAGE_MS * paginate(view.sheets, WORDS_TO_A_PAGE).length;
}
