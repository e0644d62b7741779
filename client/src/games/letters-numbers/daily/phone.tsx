import type { Seat } from "../../../net/seat.ts";
import { GoFrame } from "../../../room/daily/frame.tsx";
import { Announce } from "../../../ui/kit.ts";
import "../phone.css";
import { PlayPhone } from "../play/phone.tsx";
import { poster } from "../poster.tsx";
import { RevealPhone } from "../reveal/phone.tsx";
import "../studio/studio.css";
import { announcement, roundTitle } from "../wording.ts";
import { EndingPhone } from "./ending.tsx";
import type { GameProtocol } from "./protocol.ts";

/** A go from its first tiles to its result. */
export function Phone({ seat }: { seat: Seat<GameProtocol> }) {
  const { round, plan, phase, ranked } = seat.view.value;
  // Beside the mark of practice, a small phone has room for the shorter titles alone.
  const progress = (ranked || round?.kind !== "conundrum") && (
    <small class="ln-progress">{round?.number} of {plan.length}</small>
  );
  const Stage = round?.stage === "reveal" ? RevealPhone : PlayPhone;
  return (
    <GoFrame
      seat={seat}
      title={round ? <>{roundTitle(round)} {progress}</> : poster.title}
      leaving={round?.stage === "thinking" ? "This round’s clock keeps running" : undefined}
    >
      {round && <Stage key={round.number} seat={seat} round={round} />}
      {round && <Announce text={announcement(seat.view.value)} />}
      {phase === "over" && <EndingPhone seat={seat} />}
    </GoFrame>
  );
}
