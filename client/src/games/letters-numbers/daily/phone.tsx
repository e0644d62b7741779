import type { Seat } from "../../../net/seat.ts";
import { GoFrame } from "../../../room/daily/frame.tsx";
import { OwnScore, RoundPhone, RoundTitle } from "../round.tsx";
import { EndingPhone } from "./ending.tsx";
import type { GameProtocol } from "./protocol.ts";

/** A go from its first tiles to its result. */
export function Phone({ seat }: { seat: Seat<GameProtocol> }) {
  const view = seat.view.value;
  const { round } = view;
  return (
    <GoFrame
      seat={seat}
      title={round && <RoundTitle view={view} round={round} />}
      status={round && <OwnScore seat={seat} />}
      leaving={round?.stage === "thinking" ? "This round’s clock keeps running" : undefined}
    >
      <RoundPhone seat={seat} />
      {view.phase === "over" && <EndingPhone seat={seat} />}
    </GoFrame>
  );
}
