/** What the night's standings come to: who leads, who stands on the podium, and who has climbed. */

import type { NightStanding } from "../../net/protocol.ts";

export type Standings = readonly NightStanding[];

/** Everyone who shares one of the first three ranks. */
export interface Step {
  rank: number;
  people: Standings;
}

/** A step has room for this many names. A bigger tie shows only its faces. */
export const MOST_NAMED = 4;

export function ranked(standings: Standings, rank: number): Standings {
  return standings.filter((line) => line.rank === rank);
}

export function lineOf(standings: Standings, player: string | null): NightStanding | undefined {
  return standings.find((line) => line.player === player);
}

/** The best first. A tie uses up the steps below it, so there may be fewer than three. */
export function podium(standings: Standings): Step[] {
  return [1, 2, 3]
    .map((rank) => ({ rank, people: ranked(standings, rank) }))
    .filter(({ people }) => people.length > 0);
}

/** Everyone whom the podium does not name. */
export function unnamed(standings: Standings): Standings {
  const named = podium(standings).flatMap(({ people }) => people.length > MOST_NAMED ? [] : people);
  return standings.filter((line) => !named.includes(line));
}

/** The order before the latest match. Equals go as the server has them, so that none swap idly. */
export function formerOrder(standings: Standings): Standings {
  const before = ({ points, gained }: NightStanding) => points - gained;
  return [...standings]
    .sort((a, b) => before(b) - before(a) || b.played - a.played || a.colour - b.colour);
}
