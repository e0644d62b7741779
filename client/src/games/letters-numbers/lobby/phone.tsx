import { Play } from "lucide";
import { isHost, JoinPanel, PlayerList, useStart } from "../../../room/kit.ts";
import { Button, mention, Refusal } from "../../../ui/kit.ts";
import { findHost, type StudioSeat } from "../seat.ts";
import { Interlude } from "../studio/interlude.tsx";
import { Sidelines } from "../studio/sidelines.tsx";
import { OptionsButton } from "./options.tsx";
import { Summary } from "./summary.tsx";

const STRENGTH_HINTS: Record<string, string> = {
  beginner: "Short words and short sums",
  casual: "A fair match for most people",
  expert: "Well read, and quick with figures",
  perfect: "Finds the best answer every time",
};

export function LobbyPhone({ seat }: { seat: StudioSeat }) {
  const view = seat.view.value;
  const action = useStart(seat);
  const host = findHost(view);
  const empty = view.players.length === 0;
  const strengths = view.limits.strengths.map((value) => ({
    value,
    label: value.charAt(0).toUpperCase() + value.slice(1),
    hint: STRENGTH_HINTS[value],
  }));
  return (
    <Interlude
      label="Lobby"
      lead={
        <>
          <Sidelines seat={seat} />
          <div class="card">
            <JoinPanel seat={seat} compact />
          </div>
          <section class="card ln-set-up" aria-label="This game">
            <Summary view={view} />
            {isHost(seat) && <OptionsButton seat={seat} />}
          </section>
        </>
      }
      actions={isHost(seat)
        ? (
          <>
            <Refusal problem={action.problem} />
            {empty && <p class="ln-waiting">The game needs at least one player</p>}
            <Button
              kind="primary"
              size="large"
              icon={Play}
              disabled={action.busy || empty}
              onClick={action.start}
            >
              Start the game
            </Button>
          </>
        )
        : <p class="ln-waiting">Waiting for {host ? mention(host) : "a host"} to start</p>}
    >
      <PlayerList
        seat={seat}
        strengths={view.players.length < view.limits.seats ? strengths : undefined}
      />
    </Interlude>
  );
}
