/** The head start and the target, moved together so that the first stays under the second. */

import type { Options } from "../protocol.ts";

type Race = Pick<Options, "head_start" | "target">;

export const TARGETS = { min: 20, max: 150, step: 5 };
export const HEAD_STARTS = { min: 0, max: 100, step: 5 };

/** The target moves by as much, so the chase stays as long. */
export function withHeadStart(race: Race, head_start: number): Race {
  const target = race.target + head_start - race.head_start;
  return { head_start, target: Math.max(TARGETS.min, Math.min(TARGETS.max, target)) };
}

/** A target that comes down to the head start pushes it back. */
export function withTarget({ head_start }: Race, target: number): Race {
  return { head_start: head_start < target ? head_start : target - HEAD_STARTS.step, target };
}
