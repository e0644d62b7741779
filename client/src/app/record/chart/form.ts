/** What a run of results says about a player's form. */

import type { Share } from "../../../net/protocol.ts";

type Results = readonly Pick<Share, "percent" | "maximum">[];

const FEWEST = 5;
/** A long record is smoothed over this fraction of itself. */
const SMOOTHING = 1 / 12;

/** Each counts for as much as there was to score, so that one round cannot outweigh a whole game. */
export function average(results: Results): number {
  const scored = results.reduce((sum, { percent, maximum }) => sum + percent * maximum, 0);
  return scored / results.reduce((sum, { maximum }) => sum + maximum, 0);
}

export function best(results: Results): number {
  return Math.max(...results.map(({ percent }) => percent));
}

/** How many results the running average goes back over. */
export function reach({ length }: Results): number {
  return Math.min(length, Math.max(FEWEST, Math.round(length * SMOOTHING)));
}

export function runningAverage(results: Results): number[] {
  const back = reach(results);
  return results.map((_, index) =>
    average(results.slice(Math.max(0, index + 1 - back), index + 1))
  );
}

/** The points gained from the first results to the latest. Null until those are different ones. */
export function gain(results: Results): number | null {
  const back = reach(results);
  if (results.length < 2 * back) return null;
  return Math.round(average(results.slice(-back)) - average(results.slice(0, back)));
}
