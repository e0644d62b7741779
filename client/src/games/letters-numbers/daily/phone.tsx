import type { Seat } from "../../../net/seat.ts";
import { GoFrame } from "../../../room/daily/frame.tsx";
import { SoloRound, SoloScore } from "../solo/round.tsx";
import { roundTitle } from "../wording.ts";
import { EndingPhone } from "./ending.tsx";
import type { GameProtocol } from "./protocol.ts";

/** A go from its first tiles to its result. */
export function Phone({ seat }: { seat: Seat<GameProtocol> }) {
  const { round, plan, phase } = seat.view.value;
  const progress = <small class="ln-progress">{round?.number} of {plan.length}</small>;
  return (
    <GoFrame
      seat={seat}
      title={round && <>{roundTitle(round)} {progress}</>}
      status={round && <SoloScore seat={seat} round={round} />}
      leaving={round?.stage === "thinking" ? "This round’s clock keeps running" : undefined}
    >
      {round && <SoloRound seat={seat} round={round} />}
      {phase === "over" && <EndingPhone seat={seat} />}
    </GoFrame>
  );
}
