import { Shuffle, Star } from "lucide";
import { useAction } from "../../../room/kit.ts";
import { Button, IconButton, PlayerName, Refusal, Stepper, Switch } from "../../../ui/kit.ts";
import type { Contestant } from "../protocol.ts";
import type { StudioSeat } from "../seat.ts";
import { Crest, teamStyle } from "../teams/crest.tsx";
import { findTeam, membersOf } from "../teams/teams.ts";
import { JUNIOR_RULE } from "../wording.ts";
import { useOptions } from "./options.ts";

const FEWEST_TEAMS = 2;
const USUAL_TEAM_SIZE = 5;

/** Teams and juniors. The list keeps its order, so that nobody moves from under a finger. */
export function PlayerOptions({ seat }: { seat: StudioSeat }) {
  const view = seat.view.value;
  return (
    <>
      {view.phase === "lobby"
        ? <TeamOptions seat={seat} />
        : <p>A change counts from the next round.</p>}
      {view.teams.length > 0 && (
        <ul class="ln-team-sizes" aria-label="Team sizes">
          {view.teams.map((team) => (
            <li key={team.id}>
              <Crest team={team} /> {team.name} <b>{membersOf(view, team).length}</b>
            </li>
          ))}
        </ul>
      )}
      <p class="soft ln-small-print">Tap a star to mark a junior. {JUNIOR_RULE}</p>
      <ul class="ln-register" aria-label="Teams and juniors">
        {view.players.map((player) => <Line key={player.id} seat={seat} player={player} />)}
      </ul>
    </>
  );
}

function TeamOptions({ seat }: { seat: StudioSeat }) {
  const { players, limits } = seat.view.value;
  const { options, change, bind, problem } = useOptions(seat);
  const dealing = useAction(seat);
  const fitting = Math.max(FEWEST_TEAMS, Math.round(players.length / USUAL_TEAM_SIZE));
  return (
    <>
      <Switch
        label="Play in teams"
        hint="Everyone answers, and a team scores its best"
        value={options.teams > 0}
        onChange={(on) => change({ teams: on ? fitting : 0 })}
      />
      {options.teams > 0 && (
        <>
          <Stepper
            label="Teams"
            hint="Newcomers join the smallest"
            min={FEWEST_TEAMS}
            max={limits.teams}
            {...bind("teams")}
          />
          <Button icon={Shuffle} onClick={() => dealing.send({ type: "deal_teams" })}>
            Deal the teams evenly
          </Button>
        </>
      )}
      <Refusal problem={problem ?? dealing.problem} />
    </>
  );
}

function Line({ seat, player }: { seat: StudioSeat; player: Contestant }) {
  const view = seat.view.value;
  const action = useAction(seat);
  const team = findTeam(view, player.team);
  return (
    <li>
      <PlayerName player={player} avatar />
      {team && (
        <select
          aria-label={`Team of ${player.name}`}
          style={teamStyle(team)}
          value={team.id}
          onChange={({ currentTarget }) =>
            action.send({ type: "set_team", player: player.id, team: Number(currentTarget.value) })}
        >
          {view.teams.map(({ id, name }) => <option key={id} value={id}>{name}</option>)}
        </select>
      )}
      <IconButton
        icon={Star}
        label={`Junior: ${player.name}`}
        aria-pressed={player.junior}
        onClick={() =>
          action.send({ type: "set_junior", player: player.id, junior: !player.junior })}
      />
      <Refusal problem={action.problem} />
    </li>
  );
}
