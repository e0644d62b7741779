/** A demonstration is a run of shots, and the time alone says which is on show. */

import type { ComponentChildren } from "preact";
import type { Sound } from "../../ui/sound/effects.ts";

export interface Shot {
  /** About how long it lasts. All are stretched alike to fill the demonstration. */
  seconds: number;
  /** A few words, which a screen reader says too. */
  caption: string;
  /** A quieter line under them. */
  note?: string;
  /**
   * One or two parts, each at most 19 ems wide and 9 tall, and together at most 31 wide. `progress`
   * runs from 0 to 1. A part that the last shot had too stays put, so only what is new moves.
   */
  picture(progress: number): ComponentChildren;
  /** Each with its delay in milliseconds. */
  sounds?: readonly (readonly [Sound, number])[];
  /** What a player's phone shows in place of the picture, even beside a shared screen. */
  practice?: ComponentChildren;
}

export function lengthOf(shots: readonly Shot[]): number {
  return shots.reduce((sum, { seconds }) => sum + seconds * 1000, 0);
}

/** The shot on show when `through` of the whole has passed, and how far through it that is. */
export function shotAt(shots: readonly Shot[], through: number) {
  let left = Math.max(0, through) * lengthOf(shots) / 1000;
  let index = 0;
  while (index < shots.length - 1 && left >= shots[index]!.seconds) left -= shots[index++]!.seconds;
  const shot = shots[index]!;
  return { shot, index, progress: Math.min(1, left / shot.seconds) };
}
