/** Who sits where. */

import type { PlayerView } from "../../net/protocol.ts";
import type { Seat } from "../../net/seat.ts";
import { nameable, placings } from "../../room/game.ts";
import { mention } from "../../ui/wording.ts";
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

/** Those who play along with no seat, the next to get one first. */
export function deputies(view: View): PlayerView[] {
  return view.deputies.flatMap((id) => view.watchers.find((each) => each.id === id) ?? []);
}

/** The deputy who would be given a seat that came free now. */
export function nextForASeat(view: View): PlayerView | undefined {
  return deputies(view).find(({ connected }) => connected);
}

const MOST_DEPUTIES = 40;

export function hasRoomForDeputy(view: View): boolean {
  return view.deputies.length < MOST_DEPUTIES;
}

export type Role = SeatView["role"] | "deputy" | "watcher";

export function roleOf(view: View, player: string | null): Role {
  const seated = view.players.find(({ id }) => id === player);
  return seated?.role ?? (view.deputies.some((id) => id === player) ? "deputy" : "watcher");
}

/** A name to put in a sentence. */
export function nameOf(view: View, player: string | null | undefined): string {
  return player === HOUSE ? "The house" : mention(nameable(view).find(({ id }) => id === player));
}
