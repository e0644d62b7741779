import type { Cue } from "../../../ui/sound/music.ts";
import { CHASE } from "../../crossword/chase/music.ts";
import type { View } from "../protocol.ts";
import { HURRY_SECONDS } from "./gauges.tsx";
import { behind } from "./road.tsx";

const HURRIED = 0.85;
const CLOSEST = 0.75;

/** It gathers as the leading squad closes in, and as the clock runs down. */
export function music({ squads, house, options, round, to_beat, deadline }: View): Cue {
  function tension(now: number): number {
    if (to_beat !== null || round === options.rounds) return 1;
    if (deadline !== null && deadline - now <= HURRY_SECONDS * 1000) return HURRIED;
    const gap = Math.min(...squads.map((squad) => behind(squad, house)));
    return CLOSEST * Math.max(0, 1 - gap / options.head_start);
  }
  return { piece: CHASE, tension };
}
