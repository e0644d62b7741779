/** What is said at each beat of the finale. */

import { count, list, mention } from "../../../ui/wording.ts";
import { ranked, type Standings } from "../places.ts";
import { ordinal, verdict } from "../wording.ts";
import type { Beat } from "./ceremony.ts";

export function headline(beat: Beat, standings: Standings): string {
  if ("rank" in beat && beat.rank > 1) return `In ${ordinal(beat.rank)} place…`;
  return beat.is === "suspense" ? "And the night goes to…" : verdict(standings);
}

/** For a screen reader. */
export function announcement(beat: Beat, standings: Standings): string | null {
  switch (beat.is) {
    case "step": {
      const people = ranked(standings, beat.rank);
      const points = count(people[0]!.points, "point");
      return `${ordinal(beat.rank)}, with ${points}: ${list(people.map(mention))}.`;
    }
    case "award":
      return `${beat.award.title}: ${mention(beat.award)} ${beat.award.text}.`;
    case "mentions":
      return beat.mentions.map((each) => `${mention(each)} ${each.text}.`).join(" ");
    case "settled":
      return verdict(standings);
    case "suspense":
      return null;
  }
}
