/** Who sits where. */

import type { Seat } from "../../net/seat.ts";
import { members } from "../../room/kit.ts";
import { mention } from "../../ui/kit.ts";
import type { GameProtocol, SeatView, View } from "./protocol.ts";

export type WobbleSeat = Seat<GameProtocol>;

export const HOUSE = "house";

export function detectives(view: View): SeatView[] {
  return view.players.filter(({ role }) => role === "detective");
}

export function ownSeat(seat: WobbleSeat): SeatView | undefined {
  return seat.view.value.players.find(({ id }) => id === seat.me);
}

/** A name to put in a sentence. */
export function nameOf(view: View, player: string | null | undefined): string {
  return player === HOUSE ? "The house" : mention(members(view).find(({ id }) => id === player));
}
