/** What a run of percentages says about a player's form. */

const FEWEST = 5;
/** A long record is smoothed over this fraction of itself. */
const SMOOTHING = 1 / 12;

export function average(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** How many results the running average goes back over. */
export function reach(results: number): number {
  return Math.min(results, Math.max(FEWEST, Math.round(results * SMOOTHING)));
}

export function runningAverage(values: readonly number[]): number[] {
  const back = reach(values.length);
  return values.map((_, index) => average(values.slice(Math.max(0, index + 1 - back), index + 1)));
}

/** The points gained from the first results to the latest. Null until those are different ones. */
export function gain(values: readonly number[]): number | null {
  const back = reach(values.length);
  if (values.length < 2 * back) return null;
  return Math.round(average(values.slice(-back)) - average(values.slice(0, back)));
}
