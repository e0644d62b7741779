import { useCountdown } from "../countdown.ts";
import type { RunningProps } from "./watching.ts";

/** How far the room's demonstration has got, by the server's clock, so that all keep step. */
export function useRunning({ seat, running: { began_at, ends_at } }: RunningProps) {
  const left = useCountdown(seat, ends_at);
  return {
    through: 1 - left / (ends_at - began_at),
    countdown: left ? `Starts in ${Math.ceil(left / 1000)}` : "Starting…",
  };
}
