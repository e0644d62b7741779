/** A replay with its long stills cut out. */

import type { Replay } from "../../net/protocol.ts";
import { latest } from "./timeline.ts";

/** No screen changed, and nobody typed, for longer than this. */
const IDLE_MS = 45_000;
/** How much is kept of a still's start, and then of its end, over which the cut is marked. */
const BEFORE_MS = 3000;
const AFTER_MS = 2500;

/** At `at` in the playback, `skipped` milliseconds of the game are passed over. */
export interface Cut {
  at: number;
  skipped: number;
  /** With all the earlier cuts. */
  total: number;
}

export class Edit {
  readonly cuts: Cut[] = [];
  /** Of the playback. */
  readonly duration: number;

  constructor({ changes, drafts, duration }: Replay) {
    const times = [...changes, ...drafts].map(({ at }) => at).sort((a, b) => a - b);
    let total = 0;
    times.forEach((from, index) => {
      const still = (times[index + 1] ?? from) - from;
      if (still <= IDLE_MS) return;
      const skipped = still - BEFORE_MS - AFTER_MS;
      this.cuts.push({ at: from + BEFORE_MS - total, skipped, total: total += skipped });
    });
    this.duration = duration - total;
  }

  /** The time in the game that is shown at a time in the playback. */
  gameTime(played: number): number {
    return played + (latest(this.cuts, played)?.total ?? 0);
  }

  /** When the playback shows a change or a draft that was made at this time in the game. */
  playedAt(time: number): number {
    const before = this.cuts.filter(({ at, total }) => at + total <= time);
    return time - (before.at(-1)?.total ?? 0);
  }

  /** The cut that has just been passed, if any. */
  cutAt(played: number): Cut | undefined {
    const cut = latest(this.cuts, played);
    return cut && played < cut.at + AFTER_MS ? cut : undefined;
  }
}
