/** Who sits where. */

import type { PlayerView } from "../../net/protocol.ts";
import type { Seat } from "../../net/seat.ts";
import { members, placings } from "../../room/kit.ts";
import { mention } from "../../ui/kit.ts";
import type { GameProtocol, SeatView, View } from "./protocol.ts";

export type WobbleSeat = Seat<GameProtocol>;

export const HOUSE = "house";

export function detectives(view: View): SeatView[] {
  return view.players.filter(({ role }) => role === "detective");
}

/** The detectives of a finished game, whether or not they are still here. */
export function teamNames(view: View): string[] {
  return placings(view).filter(({ side }) => side === "detectives").map(mention);
}

export function ownSeat(seat: WobbleSeat): SeatView | undefined {
  return seat.view.value.players.find(({ id }) => id === seat.me);
}

/** Everyone in the room, and those who played a finished game and have left since. */
export function nameable(view: View): PlayerView[] {
  const placed = placings(view).map(({ player, name, colour, computer = null }) => (
    { id: player, name, colour, computer, connected: false }
  ));
  return [...members(view), ...placed];
}

/** A name to put in a sentence. */
export function nameOf(view: View, player: string | null | undefined): string {
  return player === HOUSE ? "The house" : mention(nameable(view).find(({ id }) => id === player));
}
