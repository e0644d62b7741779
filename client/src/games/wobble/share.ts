import { count } from "../../ui/kit.ts";
import { verdict } from "./ending/verdict.tsx";
import { poster } from "./poster.tsx";
import type { View } from "./protocol.ts";
import { teamNames } from "./seat.ts";

export function shareText(view: View): string {
  const { headline, story } = verdict(view);
  const cracked = view.sheets.filter((sheet) => sheet.cracked).length;
  const team = teamNames(view).join(", ");
  return [
    `${poster.title}: ${headline} ${story}`,
    `Detectives (${team}): ${view.scores.detectives}`,
    `Mastermind: ${view.scores.mastermind}`,
    `${cracked} of ${count(view.sheets.length, "word")} cracked`,
  ].join("\n");
}
