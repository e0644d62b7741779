/** Editing and setting out the text of a sum. What it comes to is for the server to say. */

export const SIGNS = ["+", "−", "×", "÷"];

const STEP_BREAK = /[,;\n]/;
const LAST_PIECE = /\s*(\d+|\S)\s*$/;

/** A sum in proper signs, evenly spaced, on one line. */
export function prettySum(text: string): string {
  return text
    .replace(/[x*]/gi, "×").replace(/[/:]/g, "÷").replace(/[-–]/g, "−")
    .replace(/ *([+−×÷=]) */g, " $1 ")
    .replace(/\s*[,;\n]\s*/g, ", ")
    .trim();
}

/** The steps that have been ended, and the one still being written. */
export function splitSteps(text: string): { ended: string[]; open: string } {
  const steps = text.split(STEP_BREAK).map(prettySum);
  const open = steps.pop() ?? "";
  return { ended: steps.filter(Boolean), open };
}

/** Add a tile. It takes the place of a number that has no sign after it yet. */
export function withNumber(text: string, number: number): string {
  return text.replace(/\d+\s*$/, "") + number;
}

/** Add a sign. It takes the place of another, and at the start of a step follows `carried`. */
export function withSign(text: string, sign: string, carried: number | undefined): string {
  if (splitSteps(text).open) return text.replace(/[+−×÷]\s*$/, "") + sign;
  return carried === undefined ? text : text + carried + sign;
}

export function withoutLastPiece(text: string): string {
  return text.replace(LAST_PIECE, "");
}

/** Which of the tiles on offer the sum has used, leaving aside any total that it claims. */
export function usedTiles(text: string, tiles: readonly number[]): boolean[] {
  const written = text.replace(/=\s*\d+\s*(?=[,;=]|$)/g, "").match(/\d+/g) ?? [];
  const used = tiles.map(() => false);
  for (const number of written) {
    const index = tiles.findIndex((tile, place) => tile === Number(number) && !used[place]);
    if (index >= 0) used[index] = true;
  }
  return used;
}
