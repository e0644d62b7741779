import { useRef } from "preact/hooks";
import { useCountdown } from "../../../room/kit.ts";
import { classes, count } from "../../../ui/kit.ts";
import type { WobbleSeat } from "../seat.ts";

const HURRY = 10;

/** The seconds before a go passes on, in a ring that drains. Key it by `until`. */
export function GoClock({ seat, until }: { seat: WobbleSeat; until: number }) {
  const seconds = Math.ceil(useCountdown(seat, until, 1000) / 1000);
  const most = useRef(1);
  most.current = Math.max(most.current, seconds);
  return (
    <svg
      class={classes("w-go-clock", seconds <= HURRY && "w-go-clock-hurry")}
      viewBox="0 0 40 40"
      role="timer"
      aria-label={`${count(seconds, "second")} left`}
    >
      <circle cx="20" cy="20" r="17.5" opacity="0.25" />
      <circle
        cx="20"
        cy="20"
        r="17.5"
        pathLength={1}
        stroke-dasharray={`${seconds / most.current} 1`}
        transform="rotate(-90 20 20)"
      />
      <text x="20" y="27.5">{seconds}</text>
    </svg>
  );
}
