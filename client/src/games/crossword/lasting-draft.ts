import { effect, untracked } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Protocol, Seat } from "../../net/seat.ts";

/**
 * Send this player's draft again whenever a change of turn clears it. A half-typed guess, or a word
 * planned on the next rack, is as good on the next turn as on this one.
 */
export function useLastingDraft<P extends Protocol>(seat: Seat<P>): void {
  useLayoutEffect(() => {
    const { me, live } = seat;
    if (me === null || !live) return;
    let last: P["draft"] | undefined;
    return effect(() => {
      const own = seat.drafts.value[me];
      if (own) last = own;
      else if (last && seat.view.peek().phase === "playing") untracked(() => seat.draft(last));
    });
  }, [seat]);
}
