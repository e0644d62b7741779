/** The clock, and what stands at the start of a squad's lane. */

import { Check, Moon, Siren, Timer, X } from "lucide";
import { useEffect } from "preact/hooks";
import { useCountdown } from "../../../room/kit.ts";
import { Avatar, classes, Icon, useSound } from "../../../ui/kit.ts";
import { clock } from "../../../ui/wording.ts";
import { Lenses } from "../../crossword/chase/status.tsx";
import type { SquadView, View } from "../protocol.ts";
import { crewOf, type HuntSeat } from "../seat.ts";
import { SquadName } from "../squads/badge.tsx";
import "./gauges.css";

export const HURRY_SECONDS = 15;

export function Clock({ seat }: { seat: HuntSeat }) {
  const seconds = Math.ceil(useCountdown(seat, seat.view.value.deadline, 1000) / 1000);
  const play = useSound();
  const short = seconds <= HURRY_SECONDS;
  useEffect(() => void (short && seconds > 0 && play("tick")), [seconds]);
  return (
    <span class={classes("m-clock", short && "m-clock-short")} role="timer" aria-label="Time left">
      <Icon of={Timer} />
      {clock(seconds * 1000)}
    </span>
  );
}

const RESTING = {
  done: [Check, "Done"],
  away: [Moon, "Away"],
  arrested: [Siren, "Arrest!"],
  out: [X, "Beaten"],
} as const;

export function LaneLabel({ view, squad }: { view: View; squad: SquadView }) {
  const resting = squad.status === "thinking" ? null : RESTING[squad.status];
  return (
    <div class="m-label">
      <SquadName squad={squad} />
      <span class="m-label-state">
        {!resting
          ? <Lenses left={squad.guesses_left} of={view.options.guesses} />
          : !view.result && (
            <>
              <Icon of={resting[0]} /> {resting[1]}
            </>
          )}
      </span>
      <span class="m-label-crew">
        {crewOf(view, squad.id).map((player) => <Avatar key={player.id} player={player} />)}
      </span>
      <span class="m-label-spent">
        <b key={squad.spent}>{squad.spent}</b> {squad.spent === 1 ? "guess" : "guesses"} used
      </span>
    </div>
  );
}
