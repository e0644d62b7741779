import { clock } from "../../../ui/wording.ts";
import type { Options, View } from "../protocol.ts";

export const STORY = "Every squad chases the house through the same hidden crossword. " +
  "Crack words to close the gap: the arrest in the fewest guesses wins.";

export function summary({ guesses, seconds, rounds }: Options): string {
  return `Up to ${rounds} rounds · ${guesses} guesses a round · ${
    clock(seconds * 1000)
  } on the clock`;
}

export function obstacle(view: View): string | null {
  if (view.lobby?.can_start) return null;
  return view.players.length < 2
    ? "It takes two people to start"
    : "Somebody must join a second squad";
}
