/** The lines of a final leaderboard, in one form for players and for teams. */

import type { ComponentChildren } from "preact";
import { Avatar, count, PlayerName } from "../../../ui/kit.ts";
import type { View } from "../protocol.ts";
import { findPlayer, withPlayers } from "../seat.ts";
import { Crest, JuniorMark } from "../teams/crest.tsx";
import { findTeam, placedTeams } from "../teams/teams.ts";

export interface Place {
  key: string | number;
  rank: number;
  face: ComponentChildren;
  name: ComponentChildren;
  score: number;
  rounds: readonly (number | null)[];
  note: string;
}

/** Whoever the game was between, the best first. */
export function places(view: View): Place[] {
  if (!view.teams.length) return playerPlaces(view);
  return placedTeams(view).map((team) => ({
    ...team,
    key: team.id,
    face: <Crest team={team} />,
    name: <span class="player-name">{team.name}</span>,
    note: count(view.standings.filter((line) => line.team === team.id).length, "player"),
  }));
}

/** In a game of teams, each has their team's rank and their own score. */
export function playerPlaces(view: View): Place[] {
  return withPlayers(view, view.standings).map(({ line, player }) => ({
    ...line,
    key: player.id,
    face: <Avatar player={player} />,
    name: (
      <span class="player-tag">
        <PlayerName player={player} />
        {findPlayer(view, player.id)?.junior && <JuniorMark />}
      </span>
    ),
    note: findTeam(view, line.team)?.name ?? `${line.share}% of max`,
  }));
}
