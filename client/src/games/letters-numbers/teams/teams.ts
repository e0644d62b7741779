/** The questions that screens ask of a game in teams. */

import type { Contestant, Result, RoundView, Team, View } from "../protocol.ts";

export function findTeam(view: View, id: number | null | undefined): Team | undefined {
  return view.teams.find((team) => team.id === id);
}

export function membersOf(view: View, team: Team): Contestant[] {
  return view.players.filter((player) => player.team === team.id);
}

/** The answer that counts for each team, the best first. With no teams, every answer counts. */
export function countedResults({ results }: RoundView): Result[] {
  return (results ?? []).filter(({ team }, index, all) =>
    team === null || index === all.findIndex((each) => each.team === team)
  );
}

/** The teams that have a final place, the best first. */
export function placedTeams(view: View): (Team & { rank: number })[] {
  return view.teams
    .flatMap((team) => team.rank === null ? [] : { ...team, rank: team.rank })
    .sort((one, other) => one.rank - other.rank);
}
