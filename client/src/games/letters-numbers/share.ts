import { count, mention } from "../../ui/kit.ts";
import { poster } from "./poster.tsx";
import type { View } from "./protocol.ts";
import { withPlayers } from "./seat.ts";

export function shareText(view: View): string {
  const lines = withPlayers(view, view.standings).map(({ line, player }) => {
    // Only a name that might run right to left is fenced: some apps draw the fences as boxes.
    const name = /[\u0590-\u08ff\ufb1d-\ufefc]/.test(player.name) ? mention(player) : player.name;
    return `${line.rank}. ${name}: ${count(line.score, "point")} (${line.share}% of the maximum)`;
  });
  return [`${poster.title}, ${count(view.plan.length, "round")}`, ...lines].join("\n");
}
