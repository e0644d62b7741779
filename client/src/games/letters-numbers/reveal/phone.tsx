import { ArrowRight, Check } from "lucide";
import { AppealButton, isHost, useAction } from "../../../room/kit.ts";
import { Button, classes, Refusal, useElapsed } from "../../../ui/kit.ts";
import { useGameKeys } from "../keys.ts";
import { Interlude } from "../layouts/interlude.tsx";
import type { Result } from "../protocol.ts";
import { awaited, ownSeat, type RoundProps, type StudioSeat } from "../seat.ts";
import { Tiles } from "../studio/board.tsx";
import { Sidelines } from "../studio/sidelines.tsx";
import { countedResults } from "../teams/teams.ts";
import {
  answerText,
  onwardLabel,
  onwardText,
  remark,
  roundHeadline,
  waitingText,
} from "../wording.ts";
import { Best } from "./best.tsx";
import "./phone.css";
import { Results, SUSPENSE } from "./results.tsx";

export function RevealPhone({ seat, round }: RoundProps) {
  const mine = round.results?.find(({ player }) => player === seat.me);
  return (
    <Interlude
      label="The reveal"
      lead={
        <>
          <Tiles round={round} />
          {mine && <Verdict seat={seat} round={round} result={mine} />}
          <Sidelines seat={seat} />
          <Best round={round} folded />
        </>
      }
      actions={<Onward seat={seat} />}
    >
      <h2 class="ln-headline">{roundHeadline(seat.view.value, round)}</h2>
      {seat.view.value.teams.length > 0 && (
        <>
          <Results seat={seat} round={round} results={countedResults(round)} forTeams />
          <h2 class="ln-headline">Everyone’s answers</h2>
        </>
      )}
      <Results seat={seat} round={round} results={round.results ?? []} />
    </Interlude>
  );
}

export function Verdict({ seat, round, result }: RoundProps & { result: Result }) {
  const { points, text } = result;
  const appealable = result.unlisted && !seat.view.value.solo;
  const praise = points === round.maximum ? "As good as it gets!" : "That counts!";
  return (
    <div class={classes("ln-verdict", points > 0 && "ln-verdict-good")}>
      <strong class="ln-verdict-points">{points ? `+${points}` : 0}</strong>
      <p>
        {text && <bdi dir="ltr">{answerText(text, round)}</bdi>}
        {remark(result) || praise}
      </p>
      {appealable && text && <AppealButton seat={seat} word={text} />}
    </div>
  );
}

function Onward({ seat }: { seat: StudioSeat }) {
  const view = seat.view.value;
  const me = ownSeat(seat);
  const action = useAction(seat);
  // A tap meant for Submit, just as the clock ran out, must not skip the reveal.
  const shown = useElapsed(SUSPENSE);

  const mayWait = me !== undefined && !me.ready;
  const offered = mayWait || isHost(seat);
  const others = awaited(view).filter(({ id }) => id !== seat.me).length > 0;
  const hurrying = others && !mayWait;
  const press = () => shown && offered && action.send({ type: "ready", wait: mayWait });
  // A second Enter must not hurry the others.
  useGameKeys(seat, (key) => key === "Enter" && !hurrying && !!press());

  return (
    <>
      <Refusal problem={action.problem} />
      {(hurrying || !offered) && (
        <p class="ln-waiting ln-one-line">{others ? waitingText(view) : onwardText(view)}</p>
      )}
      {offered && (
        <Button
          kind={hurrying ? "plain" : "primary"}
          size="large"
          icon={mayWait && others ? Check : ArrowRight}
          means={hurrying ? "hurry" : "ready"}
          disabled={!shown}
          onClick={press}
        >
          {hurrying ? "Move on now" : onwardLabel(view)}
        </Button>
      )}
    </>
  );
}
