/** A made-up round, drawn with the studio's own rack, target and clock. */

import { Trophy } from "lucide";
import type { ComponentChildren } from "preact";
import { classes, Icon, Tile } from "../../../ui/kit.ts";
import { Board, type Rack, Target } from "../studio/board.tsx";
import { ClockFace } from "../studio/clock.tsx";
import "./pictures.css";

const NO_TILES = { letters: "", numbers: [], scramble: "", words: [] };

export const LETTERS: Rack = { ...NO_TILES, kind: "letters", slots: 9, letters: "GNATSERLI" };
export const NUMBERS: Rack = {
  ...NO_TILES,
  kind: "numbers",
  slots: 6,
  numbers: [100, 25, 7, 5, 4, 2],
};
export const CONUNDRUM: Rack = { ...NO_TILES, kind: "conundrum", slots: 9, scramble: "COOLTEACH" };

const TARGET = 725;

interface ExampleProps {
  rack: Rack;
  /** The answer so far: tiles, and any signs between them. */
  answer?: readonly string[];
  /** What is shown under it. */
  children?: ComponentChildren;
}

export function Example({ rack, answer = [], children }: ExampleProps) {
  return (
    <div class="ln-example" key={rack.kind}>
      <div class="ln-example-rack">
        <Board round={rack} />
        {rack.kind === "numbers" && <Target target={TARGET} />}
      </div>
      <p class="ln-example-answer ln-gold">
        {answer.map((part, index) =>
          /^\w+$/.test(part)
            ? <Tile key={`${index} ${part}`}>{part}</Tile>
            : <b key={`${index} ${part}`}>{part}</b>
        )}
      </p>
      <div class="ln-example-outcome">{children}</div>
    </div>
  );
}

export function Points({ points }: { points: number }) {
  return <strong class="ln-example-points" key={points}>{points} points</strong>;
}

/** The clock, `swept` of the way through a round of so many seconds. */
export function Ticking({ swept, seconds }: { swept: number; seconds: number }) {
  if (!seconds) return <ClockFace swept={0} />;
  return <ClockFace swept={swept} seconds={Math.ceil(seconds * (1 - swept))} />;
}

/** Three players' totals, as they climb. */
export function Totals({ progress }: { progress: number }) {
  const risen = Math.min(1, progress * 2.5);
  return (
    <div class="ln-example-totals">
      {[0.7, 1, 0.45].map((share) => (
        <p
          key={share}
          class={classes(share === 1 && "ln-gold")}
          style={{ "--share": share * risen }}
        >
          {share === 1 && risen === 1 && <Icon of={Trophy} />}
          <b>{Math.round(40 * share * risen)}</b>
        </p>
      ))}
    </div>
  );
}
