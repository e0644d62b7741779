/** A seat at Letters & Numbers, and the questions that its screens ask of a view. */

import type { PlayerView } from "../../net/protocol.ts";
import type { Seat } from "../../net/seat.ts";
import { members } from "../../room/game.ts";
import type { Contestant, GameProtocol, RoundView, View } from "./protocol.ts";

export type StudioSeat = Seat<GameProtocol>;

export interface RoundProps {
  seat: StudioSeat;
  round: RoundView;
}

/** Past this many players, a screen lays itself out for a class. */
const MOST_AT_A_TABLE = 20;

export function isClass(view: View): boolean {
  return view.players.length > MOST_AT_A_TABLE;
}

export function findPlayer(view: View, id: string | null): Contestant | undefined {
  return view.players.find((player) => player.id === id);
}

/** Whose pick it is. A host who types in the tiles need not have a seat. */
export function findPicker(view: View): PlayerView | undefined {
  return members(view).find(({ id }) => id === view.round?.picker);
}

/** The viewer, if they have a seat. */
export function ownSeat(seat: StudioSeat): Contestant | undefined {
  return findPlayer(seat.view.value, seat.me);
}

/** The faces of the tiles drawn so far. */
export function faces(
  round: Pick<RoundView, "kind" | "letters" | "numbers" | "scramble">,
): string[] {
  return round.kind === "numbers" ? round.numbers.map(String) : [...round.letters + round.scramble];
}

/** The people whom the table is waiting for, to stop the clock or to move on. */
export function awaited(view: View): Contestant[] {
  const everyone = view.round?.stage === "reveal";
  return view.players.filter((player) =>
    (everyone || player.playing) && player.connected && !player.computer && !player.ready
  );
}

/** Each line of a result with the player whom it names, even one who has since left. */
export function withPlayers<Line extends { player: string }>(view: View, lines: readonly Line[]) {
  const everyone = [...view.players, ...view.departed, ...view.left_early];
  return lines.flatMap((line) => {
    const player = everyone.find(({ id }) => id === line.player);
    return player ? [{ line, player }] : [];
  });
}
