import { useEffect, useState } from "preact/hooks";
import type { Seat } from "../net/seat.ts";

/**
 * The milliseconds left until `deadline` by the server's clock: never below zero, standing still
 * while the room is paused, and zero for no deadline.
 *
 * The component renders again each time the figure crosses a multiple of `step`.
 */
export function useCountdown(seat: Seat, deadline: number | null | undefined, step = 100): number {
  const left = () => Math.max(0, (deadline ?? 0) - (seat.view.value.paused_at ?? seat.now()));
  const [, setSteps] = useState(0);

  useEffect(() => {
    if (!deadline) return;
    // Polled, since a replay's clock may run fast, stop or jump back.
    const poll = setInterval(() => setSteps(Math.ceil(left() / step)), Math.min(step, 100));
    return () => clearInterval(poll);
  }, [seat, deadline, step]);

  return left();
}
