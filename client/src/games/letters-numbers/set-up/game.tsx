import { useRef } from "preact/hooks";
import { PackButton } from "../../../room/kit.ts";
import { Refusal, Segmented, Stepper, Switch } from "../../../ui/kit.ts";
import type { StudioSeat } from "../seat.ts";
import { useOptions } from "./options.ts";
import { Rounds } from "./rounds.tsx";

const SCORING = [
  { value: "everyone", label: "Everyone" },
  { value: "best", label: "Only the best" },
] as const;
const USUAL_CLOCK = 30;

export function GameOptions({ seat }: { seat: StudioSeat }) {
  const { limits, scoring } = seat.view.value;
  const { options, change, bind, problem } = useOptions(seat);
  const lastClock = useRef(USUAL_CLOCK);
  lastClock.current = options.seconds || lastClock.current;
  return (
    <>
      <Rounds seat={seat} />
      <Stepper
        label="Clock"
        unit="s"
        step={5}
        min={limits.shortest_clock}
        max={limits.longest_clock}
        disabled={!options.seconds}
        {...bind("seconds")}
        value={lastClock.current}
      />
      <Switch
        label="No clock"
        hint="A round lasts until all are done, or you call time"
        value={!options.seconds}
        onChange={(off) => change({ seconds: off ? 0 : lastClock.current })}
      />
      <Segmented label="Who scores" options={SCORING} {...bind("scoring")} value={scoring} />
      <Switch
        label="TV rules"
        hint="One buzz each, four consonants and tie-breaks. It also sets fifteen rounds, in which only the best scores"
        {...bind("tv_rules")}
      />
      <Switch
        label="Type in the tiles"
        hint="Play along with a broadcast: you enter each round"
        {...bind("typed_tiles")}
      />
      <Refusal problem={problem} />
      <PackButton seat={seat} />
    </>
  );
}
