import { finishers, outcome, verdict } from "./ending/verdict.ts";
import { poster } from "./poster.tsx";
import type { View } from "./protocol.ts";

export function shareText(view: View): string {
  const { headline, story } = verdict(view);
  const rows = finishers(view).map((each) =>
    `${each.place.rank}. ${each.squad.name}: ${outcome(view, each)}`
  );
  return [`${poster.title}: ${headline} ${story}`, ...rows].join("\n");
}
