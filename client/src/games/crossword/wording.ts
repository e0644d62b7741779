import { count } from "../../ui/wording.ts";

/** "1 guess", "2 guesses". */
export function guesses(number: number): string {
  return count(number, "guess", "guesses");
}
