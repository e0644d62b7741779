import { ArrowRight, History } from "lucide";
import { Button, count, Icon, Refusal, useElapsed } from "../../../ui/kit.ts";
import { useGameKeys } from "../keys.ts";
import { Interlude } from "../layouts/interlude.tsx";
import type { RoundView } from "../protocol.ts";
import { Best } from "../reveal/best.tsx";
import { Verdict } from "../reveal/phone.tsx";
import { Tiles } from "../studio/board.tsx";
import type { DrillTotals } from "./protocol.ts";
import { type DrillSeat, useDealing } from "./seat.ts";
import { SetUp } from "./set-up.tsx";
import { lessonText } from "./wording.ts";

/** A tap or an Enter meant for Submit, just as the clock ran out, must not skip the reveal. */
const FIRST_LOOK_MS = 600;

export function Reveal({ seat, round }: { seat: DrillSeat; round: RoundView }) {
  const view = seat.view.value;
  const result = round.results?.[0];
  const shown = useElapsed(FIRST_LOOK_MS);
  const lesson = lessonText(view);
  return (
    <Interlude
      label="The reveal"
      lead={
        <>
          <Tiles round={round} />
          {result && view.counted && <Verdict seat={seat} result={result} round={round} />}
          {lesson && (
            <p class="ln-drill-lesson">
              <Icon of={History} />
              <span>{lesson}</span>
            </p>
          )}
          <Best round={round} folded />
        </>
      }
      actions={<Onward seat={seat} shown={shown} />}
    >
      <div class="card stack ln-drill-card">
        {view.totals.rounds > 0 && <SoFar {...view.totals} />}
        <SetUp seat={seat} disabled={!shown} />
      </div>
    </Interlude>
  );
}

function SoFar({ rounds, points, maximum }: DrillTotals) {
  return (
    <p class="ln-drill-totals">
      <strong>{maximum ? Math.round(100 * points / maximum) : 0}%</strong>
      <span>{points} of a possible {maximum}, in {count(rounds, "round")}</span>
    </p>
  );
}

function Onward({ seat, shown }: { seat: DrillSeat; shown: boolean }) {
  const { deal, problem } = useDealing(seat);
  useGameKeys(seat, (key) => {
    if (key !== "Enter" || !shown) return false;
    deal();
    return true;
  });
  return (
    <>
      <Refusal problem={problem} />
      <Button kind="primary" size="large" icon={ArrowRight} disabled={!shown} onClick={deal}>
        Next round
      </Button>
    </>
  );
}
