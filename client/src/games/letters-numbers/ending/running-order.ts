/** The shared screen's ending: the final scores, and then the recap, a page at a time. */

import { PAGE_MS, paginate } from "../../../ui/frames/paging.ts";
import type { RecapRound, View } from "../protocol.ts";

const ROUNDS_A_PAGE = 3;

export function runningOrder(view: View): ("scores" | RecapRound[])[] {
  return ["scores", "scores", ...paginate(view.recap, ROUNDS_A_PAGE)];
}

export function endingTime(view: View): number {
  // Just short, so that the scores do not come round again for an instant.
  return runningOrder(view).length * PAGE_MS - 500;
}
