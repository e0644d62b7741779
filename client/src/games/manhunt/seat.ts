/** Who is in which squad. */

import type { Seat } from "../../net/seat.ts";
import { nameable } from "../../room/game.ts";
import { mention } from "../../ui/wording.ts";
import type { GameProtocol, Officer, SquadView, View } from "./protocol.ts";

export type HuntSeat = Seat<GameProtocol>;
export type SquadId = SquadView["id"];

export function findSquad(view: View, id: SquadId | null | undefined): SquadView | undefined {
  return view.squads.find((squad) => squad.id === id);
}

export function ownSquad(seat: HuntSeat): SquadView | undefined {
  const view = seat.view.value;
  return findSquad(view, view.players.find(({ id }) => id === seat.me)?.squad);
}

export function crewOf(view: Pick<View, "players">, squad: SquadId): Officer[] {
  return view.players.filter((player) => player.squad === squad);
}

/** A name to put in a sentence, even for somebody who has left since the end. */
export function nameOf(view: View, player: string | null): string {
  return mention(nameable(view).find(({ id }) => id === player));
}
