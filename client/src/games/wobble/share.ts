import { count } from "../../ui/kit.ts";
import { verdict } from "./ending/verdict.tsx";
import { poster } from "./poster.tsx";
import type { View } from "./protocol.ts";
import { teamNames } from "./seat.ts";

const MOST_NAMES = 9;

export function shareText(view: View): string {
  const { headline, story } = verdict(view);
  const cracked = view.sheets.filter((sheet) => sheet.cracked).length;
  const names = teamNames(view);
  const more = names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : "";
  const team = names.slice(0, MOST_NAMES).join(", ") + more;
  const { head_start } = view.options;
  const file = view.case ? `, Case ${view.case.number}, “${view.case.title}”` : "";
  return [
    `${poster.title}${file}: ${headline} ${story}`,
    `Detectives (${team}): ${view.scores.detectives}`,
    `Mastermind: ${view.scores.mastermind}${
      head_start ? `, with a head start of ${head_start}` : ""
    }`,
    `${cracked} of ${count(view.sheets.length, "word")} cracked`,
    ...view.case && view.record ? [`Rank: ${view.record.rank}`] : [],
  ].join("\n");
}
