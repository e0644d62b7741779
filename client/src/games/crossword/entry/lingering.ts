import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { crackingGuess, type CrosswordSeat, findSheet } from "../crossword.ts";
import type { SheetView } from "../protocol.ts";

/** How long the keys must be still before the desk moves on, in milliseconds. */
const QUIET = 2200;

/**
 * Keeps a sheet on the desk when it is cracked under a detective's hands, so that the rest of what
 * they were typing lands on no other. Their own crack is no surprise, and does not linger.
 */
export function useLingering(seat: CrosswordSeat, open: SheetView | undefined) {
  const drawn = useRef<number | undefined>(undefined);
  const stirs = useSignal(0);
  /** The last sheet that lingered, until the detective sets to work on another. */
  const lost = useSignal<SheetView | undefined>(undefined);

  function sheet(): SheetView | undefined {
    const last = findSheet(seat.view.value, drawn.current);
    const surprised = seat.live && last?.cracked && crackingGuess(last)?.player !== seat.me;
    return surprised ? last : undefined;
  }

  function release(remembered?: SheetView) {
    drawn.current = undefined;
    lost.value = remembered;
    stirs.value++;
  }

  const held = sheet();
  if (!held) drawn.current = open?.cracked ? undefined : open?.id;
  useLayoutEffect(() => {
    if (!held) return;
    const timer = setTimeout(() => release(held), QUIET);
    return () => clearTimeout(timer);
  }, [held?.id, stirs.value]);

  return {
    sheet,
    lost: held ?? lost.value,
    /** A key was pressed. Returns true if it was meant for the sheet that lingers. */
    absorbs(): boolean {
      if (sheet()) stirs.value++;
      else lost.value = undefined;
      return !!sheet();
    },
    release: () => release(),
  };
}
