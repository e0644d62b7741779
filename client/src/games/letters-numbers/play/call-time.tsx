import { AlarmClock } from "lucide";
import { isHost, useAction, useCountdown } from "../../../room/kit.ts";
import { Button, Refusal } from "../../../ui/kit.ts";
import { ownSeat, type RoundProps } from "../seat.ts";
import { Clock } from "../studio/clock.tsx";

/** A phone's clock. While none is running, one who may call time has a button in its place. */
export function ClockOrCall({ seat, round }: RoundProps) {
  const action = useAction(seat);
  const wait = useCountdown(seat, round.callable_from, 1000);
  const entitled = isHost(seat) || (ownSeat(seat)?.ready && !wait);
  if (round.callable_from === null || !entitled) return <Clock seat={seat} round={round} />;
  return (
    <>
      <Button
        class="ln-call-time"
        icon={AlarmClock}
        disabled={action.busy}
        onClick={() => action.send({ type: "call_time" })}
      >
        Call time
      </Button>
      <Refusal problem={action.problem} />
    </>
  );
}
