import type { Seat } from "../../../net/seat.ts";
import { GoFrame } from "../../../room/daily/frame.tsx";
import { poster } from "../poster.tsx";
import { SoloRound } from "../solo/round.tsx";
import { roundTitle } from "../wording.ts";
import { EndingPhone } from "./ending.tsx";
import type { GameProtocol } from "./protocol.ts";

/** A go from its first tiles to its result. */
export function Phone({ seat }: { seat: Seat<GameProtocol> }) {
  const { round, plan, phase, ranked } = seat.view.value;
  // Beside the mark of practice, a small phone has room for the shorter titles alone.
  const progress = (ranked || round?.kind !== "conundrum") && (
    <small class="ln-progress">{round?.number} of {plan.length}</small>
  );
  const named = ranked ? undefined : poster.title;
  return (
    <GoFrame
      seat={seat}
      title={round ? <>{roundTitle(round)} {progress}</> : named}
      leaving={round?.stage === "thinking" ? "This round’s clock keeps running" : undefined}
    >
      {round && <SoloRound seat={seat} round={round} />}
      {phase === "over" && <EndingPhone seat={seat} />}
    </GoFrame>
  );
}
