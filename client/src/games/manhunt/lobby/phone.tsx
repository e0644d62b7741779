import { Shuffle } from "lucide";
import {
  isHost,
  JoinBadge,
  JoinPanel,
  PlayerList,
  useAction,
  useStart,
} from "../../../room/kit.ts";
import { Button, classes, Refusal } from "../../../ui/kit.ts";
import type { Muster } from "../protocol.ts";
import { crewOf, type HuntSeat, ownSquad } from "../seat.ts";
import { SquadName, squadStyle } from "../squads/badge.tsx";
import "./phone.css";
import { SetUp, summary } from "./set-up.tsx";
import { STORY, whatNext } from "./wording.ts";

export function LobbyPhone({ seat, lobby }: { seat: HuntSeat; lobby: Muster }) {
  const view = seat.view.value;
  const action = useAction(seat);
  const { start, busy, problem } = useStart(seat);
  const own = ownSquad(seat);
  const hosting = isHost(seat);
  return (
    <div class="m-lobby">
      <div class="m-lobby-page" tabIndex={0} role="group" aria-label="The squads">
        <p class="m-lobby-story">
          {STORY}
          {own && (
            <b>
              You are in the <SquadName squad={own} />. Sit together, and whisper.
            </b>
          )}
        </p>
        {view.squads.map((squad) => (
          <section
            key={squad.id}
            class={classes("m-muster", squad === own && "m-muster-own")}
            style={squadStyle(squad.id)}
          >
            <header>
              <h2>
                <SquadName squad={squad} />
              </h2>
              {squad === own ? <b>Your squad</b> : own && (
                <Button
                  size="small"
                  aria-label={`Join the ${squad.name}`}
                  onClick={() => action.send({ type: "squad", squad: squad.id })}
                >
                  Join
                </Button>
              )}
            </header>
            <PlayerList seat={seat} players={crewOf(view, squad.id)} />
          </section>
        ))}
        {view.watchers.length > 0 && <PlayerList seat={seat} players={view.watchers} />}
        <div class="m-lobby-rest stack">
          <Refusal problem={action.problem} />
          {hosting && (
            <div class="m-lobby-tools">
              <Button icon={Shuffle} onClick={() => action.send({ type: "shuffle" })}>
                Shuffle
              </Button>
              <SetUp seat={seat} lobby={lobby} />
            </div>
          )}
          <p class="soft">{summary(view.options)}</p>
          <div class="card">
            <JoinPanel seat={seat} compact />
          </div>
        </div>
      </div>
      <div class="m-lobby-start">
        {hosting && <JoinBadge seat={seat} />}
        <Refusal problem={problem} />
        {hosting && lobby.can_start
          ? (
            <Button kind="primary" size="large" wide disabled={busy} onClick={start}>
              Start the hunt
            </Button>
          )
          : <p>{whatNext(view)}.</p>}
      </div>
    </div>
  );
}
