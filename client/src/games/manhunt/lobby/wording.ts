import type { View } from "../protocol.ts";
import { nameOf } from "../seat.ts";

export const STORY = "Every squad chases the same villain through the same hidden crossword. " +
  "Crack words to close the gap: the arrest in the fewest guesses wins.";

export function whatNext(view: View): string {
  if (view.lobby?.can_start) {
    return `${nameOf(view, view.host)} starts the hunt when everyone is in`;
  }
  return view.players.length < 2
    ? "It takes two people to start"
    : "Somebody must join a second squad";
}
