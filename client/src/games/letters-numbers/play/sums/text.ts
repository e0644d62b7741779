/** The text of a sum: setting it out, and reading it in steps. */

const STEP_BREAK = /[,;\n]/;
const FULL_WIDTH_OFFSET = 0xfee0;

/** Text in the pad's own signs. Anything unknown is kept, for the server to read or to name. */
export function plain(text: string): string {
  return text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    // A run is not a sign: it is a word, or the mask that hides one.
    .replace(/[a-z*]+/gi, (run) => /^[x*]$/i.test(run) ? "×" : run)
    .replace(/[/:]/g, "÷")
    .replace(/\p{Pd}/gu, "−")
    .replace(/[[{]/g, "(")
    .replace(/[\]}]/g, ")");
}

/** The steps that have been ended, and the one still being written, each evenly spaced. */
export function splitSteps(text: string): { ended: string[]; open: string } {
  const steps = plain(text).split(STEP_BREAK)
    .map((step) => step.replace(/ *([+−×÷=]) */g, " $1 ").trim());
  const open = steps.pop() ?? "";
  return { ended: steps.filter(Boolean), open };
}

/** A sum on one line. */
export function prettySum(text: string): string {
  const { ended, open } = splitSteps(text);
  return [...ended, open].filter(Boolean).join(", ");
}

/** Which of the tiles on offer the sum has used, leaving aside any total that it claims. */
export function usedTiles(text: string, tiles: readonly number[]): boolean[] {
  const written = plain(text).replace(/=\s*\d+ *(?=[,;=\n]|$)/g, "").match(/\d+/g) ?? [];
  const used = tiles.map(() => false);
  for (const number of written) {
    const index = tiles.findIndex((tile, place) => tile === Number(number) && !used[place]);
    if (index >= 0) used[index] = true;
  }
  return used;
}
