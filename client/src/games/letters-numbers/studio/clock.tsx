import { useCountdown } from "../../../room/kit.ts";
import { classes } from "../../../ui/kit.ts";
import type { RoundProps } from "../seat.ts";
import "./clock.css";

export const LAST_SECONDS = 5;

/** Made once, so that sixty marks are not compared at each tick. */
const MARKS = (
  <g class="ln-clock-marks">
    {Array.from({ length: 60 }, (_, mark) => (
      <path
        key={mark}
        d={mark % 5 ? "M0-83v4" : "M0-82v11"}
        stroke-width={mark % 5 ? 1.2 : 4}
        transform={`rotate(${mark * 6})`}
      />
    ))}
  </g>
);

/** The studio clock. Its hand sweeps the face once in a round. Its side is `--clock-size`. */
export function Clock({ seat, round }: RoundProps) {
  const whole = seat.view.value.options.seconds * 1000;
  const counted = useCountdown(seat, round.deadline);
  const left = round.deadline ? Math.min(whole, counted) : whole;
  const seconds = Math.ceil(left / 1000);
  return (
    <div
      class={classes("ln-clock", seconds <= LAST_SECONDS && "ln-clock-urgent")}
      role="timer"
      aria-label={`${seconds} seconds left`}
    >
      <ClockFace swept={1 - left / whole} seconds={seconds} />
    </div>
  );
}

export function ClockFace({ swept, seconds }: { swept: number; seconds: number }) {
  return (
    <svg class="ln-clock-face" viewBox="-100 -100 200 200" aria-hidden="true">
      <circle class="ln-clock-rim" r="100" />
      <circle class="ln-clock-dial" r="89" />
      <circle
        class="ln-clock-sweep"
        r="44.5"
        pathLength={1}
        transform="rotate(-90)"
        style={{ strokeDashoffset: 1 - swept }}
      />
      {MARKS}
      <path
        class="ln-clock-hand"
        d="M-7 0L-2-88h4L7 0z"
        style={{ transform: `rotate(${swept}turn)` }}
      />
      <circle class="ln-clock-hub" r="43" />
      <text y="17">{seconds}</text>
    </svg>
  );
}
