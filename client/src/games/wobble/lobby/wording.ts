import type { LobbyView } from "../protocol.ts";

export const STORY = "Night has fallen on Calder Wobblers, and somebody is getting away with it. " +
  "The mastermind’s trail winds through town as a face-down crossword. " +
  "Crack the words, close the gap, and make the arrest before the car reaches the open road.";

export function obstacle({ can_start }: LobbyView): string | null {
  return can_start ? null : "Waiting for a detective";
}
