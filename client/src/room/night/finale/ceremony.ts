/** The finale's running order, and how far through it a screen is. */

import { useEffect, useState } from "preact/hooks";
import type { Award } from "../../../net/protocol.ts";
import { paginate } from "../../../ui/frames/paging.ts";
import { podium, type Standings } from "../places.ts";

export type Beat =
  /** The drum rolls for a step of the podium, and then it is filled. */
  | { is: "suspense" | "step"; rank: number }
  | { is: "award"; award: Award }
  | { is: "mentions"; mentions: readonly Award[] }
  | { is: "settled" };

const MOST_MENTIONS = 8;

export function runningOrder(standings: Standings, awards: readonly Award[]): Beat[] {
  const mentions = awards.filter(({ title }) => !title);
  return [
    ...podium(standings).reverse()
      .flatMap(({ rank }): Beat[] => [{ is: "suspense", rank }, { is: "step", rank }]),
    ...awards.filter(({ title }) => title).map((award): Beat => ({ is: "award", award })),
    ...paginate(mentions, MOST_MENTIONS).filter((page) => page.length > 0)
      .map((mentions): Beat => ({ is: "mentions", mentions })),
    { is: "settled" },
  ];
}

/** In milliseconds. */
function lengthOf(beat: Beat): number {
  switch (beat.is) {
    case "suspense":
      return beat.rank === 1 ? 2400 : 1400;
    case "step":
      return beat.rank === 1 ? 5000 : 1600;
    case "award":
      return 3200;
    case "mentions":
      return 2500 + 600 * beat.mentions.length;
    case "settled":
      return Infinity;
  }
}

/** The best rank that has been made known: 1 once the podium is full. */
export function bestShown(beat: Beat): number {
  return beat.is === "suspense" ? beat.rank + 1 : beat.is === "step" ? beat.rank : 1;
}

/** The beats so far, and the one in hand. Only a ceremony that is `fresh` starts from the first. */
export function useCeremony(order: readonly Beat[], fresh: boolean) {
  const [reached, setReached] = useState(fresh ? 0 : Infinity);
  const index = Math.min(reached, order.length - 1);
  const beat = order[index]!;
  useEffect(() => {
    if (beat.is === "settled") return;
    const timer = setTimeout(() => setReached(index + 1), lengthOf(beat));
    return () => clearTimeout(timer);
  }, [index]);
  return { beat, index, past: order.slice(0, index), performed: reached !== Infinity };
}
