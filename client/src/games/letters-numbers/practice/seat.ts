/** A seat at a drill, and what can be done from it beyond answering. */

import { useEffect } from "preact/hooks";
import type { Seat } from "../../../net/seat.ts";
import { useAction } from "../../../room/kit.ts";
import { navigate } from "../../../ui/browser/router.ts";
import { drillPath, type Kind } from "./listing.ts";
import type { GameProtocol } from "./protocol.ts";

export type DrillSeat = Seat<GameProtocol>;

/** In place of this one, so that Back still leads to wherever practice was begun. */
export function beginAnother(kind: Kind): void {
  navigate(drillPath(kind), { replace: true });
}

/** Asks for the next round. A drill that has been left for too long gives way to a new one. */
export function useDealing(seat: DrillSeat) {
  const { send, busy, problem } = useAction(seat);
  const lapsed = problem?.code === "drill_over";
  useEffect(() => void (lapsed && beginAnother(seat.view.value.kind)), [lapsed]);
  return { deal: () => void (busy || send({ type: "again" })), problem: lapsed ? null : problem };
}
