/** What each key of the sum pad does to the text. None of it waits on the server. */

import { total } from "./arithmetic.ts";
import { splitSteps } from "./text.ts";

/** Add a tile. It takes the place of a number that has no sign after it yet. */
export function withNumber(text: string, number: number): string {
  return text.replace(/\p{Nd}+ *$/u, "") + number;
}

/** Add a sign. It takes the place of another, and carries on from a step that has just ended. */
export function withSign(text: string, sign: string): string {
  const { ended, open } = splitSteps(text);
  if (open) return text.replace(/[+−×÷] *$/, "") + sign;
  const before = ended.pop();
  return before ? text + (total(before) ?? "") + sign : text;
}

/** End the open step, closing its brackets. The text is unchanged if there is no result to keep. */
export function withStepKept(text: string): string {
  const { open } = splitSteps(text);
  const closing = ")".repeat(Math.max(0, open.split("(").length - open.split(")").length));
  return /\d\D+\d/.test(open) && total(open + closing) ? `${text}${closing},` : text;
}

export function withoutLastPiece(text: string): string {
  return text.replace(/\s*(\p{Nd}+|\S)\s*$/u, "");
}
