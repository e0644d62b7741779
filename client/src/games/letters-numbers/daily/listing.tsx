/** The daily, as it is advertised before any of the game's code is loaded. */

import type { Daily } from "../../../room/daily/listing.ts";
import { count } from "../../../ui/wording.ts";
import { poster } from "../poster.tsx";
import type { Points } from "./protocol.ts";

export const rounds: Daily<Points> = {
  kind: "letters-numbers",
  game: "letters-numbers-daily",
  title: poster.title,
  minutes: 4,
  pitch: "Two words, two sums and a conundrum, with 30 seconds for each. Score all you can.",
  Art: poster.Art,
  measure: "Points",
  tell: ({ won, score, millis }) => ({ won, millis, figure: score, outcome: count(score, "point") }),
};
