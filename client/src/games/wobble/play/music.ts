import type { Cue } from "../../../ui/sound/music.ts";
import { CHASE, chaseTension } from "../../crossword/chase/music.ts";
import type { View } from "../protocol.ts";

const GO_RUNNING_OUT_MS = 10_000;
const HURRIED = 0.85;

export function music({ scores, options, last_round, go }: View): Cue {
  function tension(now: number): number {
    if (last_round) return 1;
    if (go?.until && go.until - now <= GO_RUNNING_OUT_MS) return HURRIED;
    return chaseTension(scores, options.target, options.head_start);
  }
  return { piece: CHASE, tension };
}
