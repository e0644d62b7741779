import { Play, SlidersHorizontal } from "lucide";
import { useState } from "preact/hooks";
import { isHost, JoinPanel, PlayerList, useStart } from "../../../room/kit.ts";
import { Button, Refusal } from "../../../ui/kit.ts";
import { Interlude } from "../layouts/interlude.tsx";
import { ownSeat, type StudioSeat } from "../seat.ts";
import { SetUp } from "../set-up/lazy.ts";
import { Sidelines } from "../studio/sidelines.tsx";
import { Crest } from "../teams/crest.tsx";
import { findTeam } from "../teams/teams.ts";
import { hostText } from "../wording.ts";
import { seatNote } from "./seat-note.ts";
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

  const team = findTeam(view, ownSeat(seat)?.team);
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
          {team && (
            <p class="card ln-own-team">
              <Crest team={team} /> You’re with the {team.name}
            </p>
          )}
          <div class="card">
            <JoinPanel seat={seat} compact />
          </div>
          <section class="card ln-set-up" aria-label="This game">
            <Summary view={view} />
            {isHost(seat) && <SetUpButton seat={seat} />}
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
        : <p class="ln-waiting">{hostText(view)}</p>}
    >
      <PlayerList
        seat={seat}
        detail={({ id }) => seatNote(view, id)}
        strengths={view.players.length < view.limits.seats ? strengths : undefined}
      />
    </Interlude>
  );
}

function SetUpButton({ seat }: { seat: StudioSeat }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="small" icon={SlidersHorizontal} onClick={() => setOpen(true)}>Set up</Button>
      {open && <SetUp seat={seat} onClose={() => setOpen(false)} />}
    </>
  );
}
