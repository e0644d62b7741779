import { useEffect } from "preact/hooks";
import type { WobbleSeat } from "../seat.ts";

/** On the mastermind's own turn, keep the table told of whether they have any tiles out. */
export function useShownBusy(seat: WobbleSeat, busy: boolean): void {
  const { turn, chair, paused_at, needs_detective } = seat.view.value;
  const onTurn = turn === "mastermind" && paused_at === null && !needs_detective;
  useEffect(() => {
    if (onTurn && busy !== chair.busy) seat.send({ type: "busy", busy });
  }, [onTurn, busy, chair.busy]);
}
