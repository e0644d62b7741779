import { Drawing } from "../../crossword/art/drawing.tsx";
import { type VillainId, villainOn } from "./culprit.ts";
import { EXPRESSIONS, type Temper } from "./expressions.ts";
import "./likeness.css";
import { SITTERS } from "./sitters.ts";

const PEN = 1.1;

/** A villain's bust, for an `<svg>` that is 100 units square. */
export function Face({ villain, temper = "sly" }: { villain: VillainId; temper?: Temper }) {
  const { setting, head, props, lips } = SITTERS[villain];
  const { whites, pupils, brows, mouth } = EXPRESSIONS[temper];
  return (
    <>
      <Drawing layers={setting} pen={PEN} />
      <g class="w-face-head">
        <Drawing layers={[...head.under, ...whites]} pen={PEN} />
        <g class="w-face-pupils">
          <Drawing layers={pupils} pen={PEN} />
        </g>
        <Drawing layers={mouth(lips)} pen={PEN} />
        <Drawing layers={brows} pen={2 * PEN} />
        <Drawing layers={head.over} pen={PEN} />
      </g>
      <Drawing layers={props} pen={PEN} />
    </>
  );
}

/** A portrait that is alive: the eyes dart, and it shakes with laughter or with nerves. */
export function Likeness({ villain, temper = "sly" }: { villain: string; temper?: Temper }) {
  return (
    <svg class={`w-likeness w-likeness-${temper}`} viewBox="0 0 100 100" aria-hidden="true">
      <Face villain={villainOn(villain)} temper={temper} />
    </svg>
  );
}
