import { classes } from "../../../ui/kit.ts";
import type { Contestant } from "../protocol.ts";
import { ownSeat, type RoundProps } from "../seat.ts";
import { Crest, teamStyle } from "./crest.tsx";
import "./desks.css";
import { findTeam, membersOf } from "./teams.ts";

/** A desk for each team, on the shared screen. */
export function TeamDesks({ seat, round }: RoundProps) {
  const view = seat.view.value;
  const teams = view.teams.filter((team) => team.score || membersOf(view, team).length);
  const columns = teams.length > 5 ? Math.ceil(teams.length / 2) : teams.length;
  return (
    <ul
      class={classes("ln-team-desks", teams.length > 5 && "ln-team-desks-many")}
      style={{ "--columns": columns }}
      aria-label="Teams"
    >
      {teams.map((team) => (
        <li key={team.id} style={teamStyle(team)}>
          <Crest team={team} />
          <h3>{team.name}</h3>
          <strong>{team.score}</strong>
          <Tally players={membersOf(view, team)} round={round} />
        </li>
      ))}
    </ul>
  );
}

/** What a phone shows in place of the desks, when there are teams or too many players. */
export function ClassStrip({ seat, round }: RoundProps) {
  const view = seat.view.value;
  const team = findTeam(view, ownSeat(seat)?.team);
  return (
    <div class="ln-class-strip" style={team && teamStyle(team)}>
      {team && (
        <>
          <Crest team={team} />
          <strong>{team.name} {team.score}</strong>
        </>
      )}
      <Tally players={team ? membersOf(view, team) : view.players} round={round} />
    </div>
  );
}

/** How many of these players have an answer in, or have finished without one. */
function Tally({ players, round }: { players: Contestant[]; round: RoundProps["round"] }) {
  const playing = players.filter((player) => player.playing);
  const buzzing = round.kind === "conundrum";
  const done = playing.filter(({ answered, ready }) => ready || (answered && !buzzing)).length;
  const text = round.stage === "picking" || (buzzing && !done)
    ? `${playing.length} playing`
    : `${done} of ${playing.length} ${buzzing ? "out" : "in"}`;
  return (
    <p class="ln-tally" style={{ "--share": done / (playing.length || 1) }}>
      {text}
      <i />
    </p>
  );
}
