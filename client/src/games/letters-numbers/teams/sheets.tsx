import { usePage } from "../../../ui/frames/paging.ts";
import { classes, PlayerName } from "../../../ui/kit.ts";
import type { Contestant, Team, View } from "../protocol.ts";
import { Crest, JuniorMark, teamStyle } from "./crest.tsx";
import "./sheets.css";
import { membersOf } from "./teams.ts";

/** How many lines of names a sheet holds, in one row of sheets and in two. */
const MOST_LINES = { 1: 16, 2: 7 };

/** Who is in each team, in the shared screen's lobby. */
export function TeamSheets({ view }: { view: View }) {
  const rows = view.teams.length > 5 ? 2 : 1;
  const columns = Math.ceil(view.teams.length / rows);
  const largest = Math.max(1, ...view.teams.map((team) => membersOf(view, team).length));
  const across = columns === 2 && largest > 8 ? 2 : 1;
  const lines = Math.min(MOST_LINES[rows], Math.ceil(largest / across));
  return (
    <ul
      class="ln-sheets"
      style={{ "--rows": rows, "--columns": columns, "--across": across, "--lines": lines }}
      aria-label="Teams"
    >
      {view.teams.map((team) => (
        <Sheet key={team.id} team={team} members={membersOf(view, team)} most={lines * across} />
      ))}
    </ul>
  );
}

/** A team that is far bigger than the others takes turns. */
function Sheet({ team, members, most }: { team: Team; members: Contestant[]; most: number }) {
  const { shown } = usePage(members, most);
  return (
    <li style={teamStyle(team)}>
      <h2>
        <Crest team={team} /> {team.name} <small>{members.length}</small>
      </h2>
      <ul>
        {shown.map((player) => (
          <li key={player.id} class={classes(!player.connected && "soft")}>
            <PlayerName player={player} />
            {player.junior && <JuniorMark />}
          </li>
        ))}
      </ul>
    </li>
  );
}
