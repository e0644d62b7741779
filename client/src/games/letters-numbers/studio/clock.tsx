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
  const whole = round.seconds * 1000;
  const counted = useCountdown(seat, round.deadline);
  const left = round.deadline ? Math.min(whole, counted) : whole;
  const seconds = Math.ceil(left / 1000);
  return (
    <div
      class={classes("ln-clock", whole > 0 && seconds <= LAST_SECONDS && "ln-clock-urgent")}
      role="timer"
      aria-label={whole ? `${seconds} seconds left` : "No clock"}
    >
      {whole ? <ClockFace swept={1 - left / whole} seconds={seconds} /> : <ClockFace swept={0} />}
    </div>
  );
}

/** With no `seconds`, it shows that there is no limit. */
export function ClockFace({ swept, seconds }: { swept: number; seconds?: number }) {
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
      {seconds === undefined
        ? <path class="ln-clock-endless" d="M0 0c-9-19-28-14-28 0S-9 19 0 0 28-14 28 0 9 19 0 0z" />
        : (
          <text y={seconds < 100 ? 17 : 14} class={classes(seconds >= 100 && "ln-clock-long")}>
            {seconds}
          </text>
        )}
    </svg>
  );
}
