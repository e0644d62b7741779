import { useEffect, useRef } from "preact/hooks";
import { useCountdown } from "../../../room/kit.ts";
import { ownSeat, type RoundProps } from "../seat.ts";

const LAST_CALL = 1000;

/**
 * Send `text`, if there is any, when time is all but up. It never replaces an answer that the
 * player chose to send.
 *
 * This phone's clock runs on through an outage, which the round's does not. So the command names
 * the deadline that it was sent for, and is void if the player turns out to have more time.
 */
export function useLastCall({ seat, round }: RoundProps, text: string): void {
  const { kind, deadline } = round;
  const due = useCountdown(seat, deadline, LAST_CALL) <= LAST_CALL && deadline !== null;
  const sentFor = useRef<number | null>(null);

  useEffect(() => {
    if (!due || !text.trim()) return;
    const type = kind === "conundrum" ? "buzz" : "answer";
    if (type === "answer" && ownSeat(seat)?.answered && sentFor.current !== deadline) return;
    sentFor.current = deadline;
    seat.send({ type, text, if_deadline: deadline });
  }, [due, deadline, text]);
}
