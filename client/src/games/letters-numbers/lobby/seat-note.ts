import type { View } from "../protocol.ts";
import { findPlayer } from "../seat.ts";
import { findTeam } from "../teams/teams.ts";

/** What a list of players says under a name: their team, and whether they are a junior. */
export function seatNote(view: View, id: string): string {
  const player = findPlayer(view, id);
  return [findTeam(view, player?.team)?.name, player?.junior && "Junior"].filter(Boolean).join(
    " · ",
  );
}
