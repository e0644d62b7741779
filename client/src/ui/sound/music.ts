/** Music under a shared screen. Its instruments are fetched only when they are to be heard. */

import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { preference } from "../../net/storage.ts";
import { audible, muted, speaker } from "./effects.ts";
import type { Piece } from "./score.ts";

export const musicOn = preference("music", true);

const inSight = signal(!globalThis.document?.hidden);
globalThis.document?.addEventListener("visibilitychange", () => inSight.value = !document.hidden);

export interface Cue {
  piece: Piece;
  /** From 0 to 1, and asked as it plays. The tempo and the parts follow it, with no break. */
  tension?(now: number): number;
  /** When the piece is to land on its last chord. */
  deadline?: number;
}

/** Play a cue for as long as it is given. Its times are in milliseconds, by the clock `now`. */
export function useCue(cue: Cue | null, now: () => number): void {
  const heard = audible.value && !muted.value && musicOn.value && inSight.value;
  const piece = heard ? cue?.piece : undefined;
  const deadline = cue?.deadline;
  const newest = useRef(cue);
  newest.current = cue;

  useEffect(() => {
    if (!piece) return;
    const tension = () => newest.current?.tension?.(now()) ?? 0;
    let wanted = true;
    let stop = () => {};
    import("./perform.ts").then(({ perform }) => {
      if (wanted) {
        stop = perform(speaker!, piece, tension, deadline && deadline - now());
      }
    }, () => {}); // The game is no worse for silence.
    return () => {
      wanted = false;
      stop();
    };
  }, [piece, deadline]);
}
