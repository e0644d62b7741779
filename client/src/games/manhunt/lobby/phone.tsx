import { Shuffle } from "lucide";
import { isHost, JoinPanel, PlayerList, useAction } from "../../../room/kit.ts";
import { Button, classes, Refusal } from "../../../ui/kit.ts";
import { Lobby } from "../../crossword/lobby/phone.tsx";
import { SetUp } from "../../crossword/lobby/set-up.tsx";
import type { Muster } from "../protocol.ts";
import { crewOf, type HuntSeat, ownSquad } from "../seat.ts";
import { SquadName, squadStyle } from "../squads/badge.tsx";
import { OptionsForm } from "./form.tsx";
import "./phone.css";
import { obstacle, STORY, summary } from "./wording.ts";

export function LobbyPhone({ seat, lobby }: { seat: HuntSeat; lobby: Muster }) {
  const view = seat.view.value;
  const action = useAction(seat);

  const own = ownSquad(seat);

  return (
    <Lobby seat={seat} start="Start the hunt" obstacle={obstacle(view)}>
      <p class="w-lobby-lead m-lobby-story">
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
      <div class="w-lobby-lead m-lobby-rest stack">
        <Refusal problem={action.problem} />
        {isHost(seat) && (
          <div class="m-lobby-tools">
            <Button icon={Shuffle} onClick={() => action.send({ type: "shuffle" })}>
              Shuffle
            </Button>
            <SetUp seat={seat}>
              <OptionsForm seat={seat} lobby={lobby} />
            </SetUp>
          </div>
        )}
        <p class="soft">{summary(view.options)}</p>
        <div class="card">
          <JoinPanel seat={seat} compact />
        </div>
      </div>
    </Lobby>
  );
}
