import type { View } from "../protocol.ts";

/** How a pass by the side whose turn it is could end the game, if it could. */
export function passWarning({ turn, ending_on_pass: ending, bag }: View): string | undefined {
  if (!ending) return undefined;
  if (turn === "detectives") {
    return ending === "dead_game" && bag > 0
      ? "The mastermind has passed twice running, and gets away if nobody guesses."
      : "This is the last round, so the mastermind may get away.";
  }
  if (ending === "conceded") return "A second pass in a row, with no sheet open, loses the game.";
  return bag > 0
    ? "After a second pass in a row, the game ends if the detectives make no guess."
    : "A second pass in a row, with the bag empty, makes this the last round.";
}
