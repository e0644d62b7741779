import { useState } from "preact/hooks";
import { classes, count, PlayerName } from "../../../ui/kit.ts";
import { type StudioSeat, withPlayers } from "../seat.ts";
import { answerText, remark } from "../wording.ts";
import { DownloadButton } from "./download.tsx";
import { type RecapProps, RoundSummary } from "./parts.tsx";
import "./phone.css";

/** A bigger table's answers wait behind a tap. */
const MOST_UNFOLDED = 4;

export function RecapPhone({ seat }: { seat: StudioSeat }) {
  const view = seat.view.value;
  return (
    <section class="stack ln-rounds" aria-label="Round by round">
      <div class="control">
        <h2 class="ln-headline">Round by round</h2>
        <DownloadButton view={view} />
      </div>
      {view.recap.map((round) => (
        <div key={round.number} class="ln-row">
          <RoundSummary view={view} round={round} mostNamed={5} />
          <Answers view={view} round={round} me={seat.me} />
        </div>
      ))}
    </section>
  );
}

function Answers({ view, round, me }: RecapProps & { me: string | null }) {
  const [open, setOpen] = useState(false);
  const all = round.answers;
  if (all.length <= MOST_UNFOLDED) return <Lines view={view} round={round} />;
  const own = all.filter(({ player }) => player === me);
  return (
    <>
      <Lines view={view} round={{ ...round, answers: own }} />
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>All {count(all.length, "player")}</summary>
        {open && <Lines view={view} round={round} />}
      </details>
    </>
  );
}

function Lines({ view, round }: RecapProps) {
  return (
    <ol>
      {withPlayers(view, round.answers).map(({ line, player }) => (
        <li key={player.id} class={classes(!line.points && "ln-result-none")}>
          <PlayerName player={player} avatar />
          <p>
            {line.text && <bdi dir="ltr">{answerText(line.text, round)}</bdi>}
            <small class="soft">{line.text ? remark(line) : "No answer"}</small>
          </p>
          <strong class="ln-result-points">{line.points}</strong>
        </li>
      ))}
    </ol>
  );
}
