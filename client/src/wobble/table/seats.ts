/** Who sits where. */

import type { Seat } from "../../net/seat.ts";
import { members } from "../../ui/kit.ts";
import type { GameProtocol, SeatView, View } from "../protocol.ts";

export type WobbleSeat = Seat<GameProtocol>;

export const HOUSE = "house";

export function detectives(view: View): SeatView[] {
  return view.players.filter(({ role }) => role === "detective");
}

export function ownSeat(seat: WobbleSeat): SeatView | undefined {
  return seat.view.value.players.find(({ id }) => id === seat.me);
}

/** A name to put in a sentence, isolated so that a right-to-left one cannot reorder the rest. */
export function nameOf(view: View, player: string | null | undefined): string {
  if (player === HOUSE) return "The house";
  const member = members(view).find(({ id }) => id === player);
  return member ? `\u2068${member.name}\u2069` : "Someone";
}
