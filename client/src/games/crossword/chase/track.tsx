import { Flag } from "lucide";
import { classes, Icon } from "../../../ui/kit.ts";
import { Car } from "../art/car.tsx";
import type { Tally } from "../protocol.ts";
import "./track.css";

interface TrackProps {
  scores: Tally;
  target: number;
  /** The part of each score that is banked bonuses. */
  bonuses?: Tally;
  /** The score that the mastermind began with. */
  headStart?: number;
}

/** The road out of town. The squad car's nose meets the getaway car's tail when the scores level. */
export function Track({ scores, target, bonuses, headStart = 0 }: TrackProps) {
  const length = Math.max(target, scores.mastermind);
  const at = (score: number) => `${100 * Math.min(score, scores.mastermind) / length}%`;
  const label = `Detectives ${scores.detectives}, mastermind ${scores.mastermind}` +
    `${headStart ? `, with a head start of ${headStart}` : ""}. ` +
    `The mastermind escapes at ${target}.`;
  return (
    <div
      class={classes(
        "w-track",
        scores.mastermind >= target && "w-track-alarm",
        length >= 100 && "w-track-long",
        headStart > 0 && "w-track-handicap",
      )}
      role="img"
      aria-label={label}
    >
      <div class="w-track-road">
        {headStart > 0 && (
          <div class="w-head-start" style={{ width: at(headStart) }}>
            <small>Head start {headStart}</small>
          </div>
        )}
        {(["detectives", "mastermind"] as const).map((side) => (
          <div key={side} class={`w-racer w-racer-${side}`} style={{ left: at(scores[side]) }}>
            <b key={scores[side]}>
              {scores[side]}
              {bonuses && bonuses[side] > 0 && <small>{bonuses[side]} bonus</small>}
            </b>
            <Car side={side} />
          </div>
        ))}
      </div>
      <span class="w-track-target">
        <Icon of={Flag} />
        {target}
      </span>
    </div>
  );
}
