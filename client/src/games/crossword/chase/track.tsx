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
}

/** The road out of town. The squad car's nose meets the getaway car's tail when the scores level. */
export function Track({ scores, target, bonuses }: TrackProps) {
  const length = Math.max(target, scores.mastermind);
  const at = (score: number) => ({ left: `${100 * Math.min(score, scores.mastermind) / length}%` });
  const label = `Detectives ${scores.detectives}, mastermind ${scores.mastermind}. ` +
    `The mastermind escapes at ${target}.`;
  return (
    <div
      class={classes("w-track", scores.mastermind >= target && "w-track-alarm")}
      role="img"
      aria-label={label}
    >
      <div class="w-track-road">
        {(["detectives", "mastermind"] as const).map((side) => (
          <div key={side} class={`w-racer w-racer-${side}`} style={at(scores[side])}>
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
