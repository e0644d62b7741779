import { count, mention } from "../../ui/kit.ts";
import { poster } from "./poster.tsx";
import type { View } from "./protocol.ts";
import { withPlayers } from "./seat.ts";
import { placedTeams } from "./teams/teams.ts";

export function shareText(view: View): string {
  const lines = view.teams.length ? teamLines(view) : playerLines(view);
  return [`${poster.title}, ${count(view.plan.length, "round")}`, ...lines].join("\n");
}

function teamLines(view: View): string[] {
  return placedTeams(view).map((team) =>
    `${team.rank}. ${team.name}: ${count(team.score, "point")}`
  );
}

function playerLines(view: View): string[] {
  return withPlayers(view, view.standings).map(({ line, player }) => {
    // Only a name that might run right to left is fenced: some apps draw the fences as boxes.
    const name = /[\u0590-\u08ff\ufb1d-\ufefc]/.test(player.name) ? mention(player) : player.name;
    return `${line.rank}. ${name}: ${count(line.score, "point")} (${line.share}% of the maximum)`;
  });
}
