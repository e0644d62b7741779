/** The night, in words. */

import type { NightStanding } from "../../net/protocol.ts";
import { count, list, mention } from "../../ui/wording.ts";
import { podium, ranked, type Standings } from "./places.ts";

export const POINTS_RULE = "Each game scores from 10 for first place down to 2 for last, " +
  "and anyone who missed it, or the start of it, gets at least its average.";

const SUFFIXES: Record<string, string> = { one: "st", two: "nd", few: "rd" };
const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });

export function ordinal(rank: number): string {
  return rank + (SUFFIXES[ORDINALS.select(rank)] ?? "th");
}

/** "2nd", or "Joint 2nd". */
export function place(standings: Standings, { rank }: NightStanding): string {
  return (ranked(standings, rank).length > 1 ? "Joint " : "") + ordinal(rank);
}

/** "2nd of 9". */
export function placeAmong(standings: Standings, line: NightStanding): string {
  return `${place(standings, line)} of ${standings.length}`;
}

/** Who is ahead so far. */
export function lead(standings: Standings): string {
  const leaders = ranked(standings, 1);
  if (leaders.length === 1) return `${mention(leaders[0])} leads`;
  return `${leaders.length > 2 ? leaders.length : list(leaders.map(mention))} share the lead`;
}

/** Who won in the end. */
export function verdict(standings: Standings): string {
  const winners = ranked(standings, 1);
  if (!winners.length) return "What a night!";
  if (standings.length === 1) return `What a night, ${mention(winners[0])}!`;
  if (winners.length === 1) return `${mention(winners[0])} wins the night!`;
  if (winners.length === 2) return `${list(winners.map(mention))} share the night!`;
  return winners.length === standings.length
    ? "Everyone shares the night!"
    : `${winners.length} winners share the night!`;
}

/** "4 games · 9 players". */
export function extent(night: { matches: readonly unknown[]; standings: Standings }): string {
  return `${count(night.matches.length, "game")} · ${count(night.standings.length, "player")}`;
}

export function shareText(standings: Standings): string {
  const steps = podium(standings).map(({ rank, people }) =>
    `${ordinal(rank)}: ${list(people.map(mention))}, ${count(people[0]!.points, "point")}`
  );
  return [`Word Parlour: ${verdict(standings)}`, ...steps].join("\n");
}

export function day(time: number): string {
  return new Date(time).toLocaleDateString(undefined, { dateStyle: "full" });
}
