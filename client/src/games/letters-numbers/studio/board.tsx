import { useRef } from "preact/hooks";
import { classes, Tile } from "../../../ui/kit.ts";
import type { RoundView } from "../protocol.ts";
import { faces } from "../seat.ts";
import "./board.css";

export const TURN_GAP = 90;

/** As much of a round as it takes to draw its tiles. */
export type Rack = Pick<RoundView, "kind" | "slots" | "letters" | "numbers" | "scramble" | "words">;

export function tileLook(round: Rack) {
  return round.kind === "conundrum" ? "accent" : "face";
}

/**
 * The round's tiles in their rack, with a gap for each still to come. Sized by `--tile-size`, but
 * never wider than nine tiles of that size.
 */
export function Board({ round }: { round: Rack }) {
  const solved = round.kind === "conundrum" && round.words[0];
  const drawn = solved ? [...solved.word] : faces(round);
  const delays = useDelays(drawn.length);
  const rack = round.kind === "numbers" ? "ln-rack-numbers" : "ln-rack-letters";
  return (
    <div
      class={classes("ln-board", rack, solved && "ln-gold")}
      style={{ "--fit": Math.min(1, 9 / round.slots) }}
      role="img"
      aria-label={`Tiles: ${drawn.join(", ") || "none yet"}`}
    >
      {Array.from({ length: round.slots }, (_, index) =>
        drawn[index]
          ? (
            <Tile
              key={`${index} ${drawn[index]}`}
              class="ln-turning"
              look={solved ? "face" : tileLook(round)}
              style={{ animationDelay: `${delays[index]}ms` }}
            >
              {drawn[index]}
            </Tile>
          )
          : <Tile key={index} look="empty" />)}
    </div>
  );
}

interface TilesProps {
  /** A round whose tiles have all been drawn, or its line in the recap. */
  round: Omit<Rack, "slots" | "words"> & Partial<Rack> & Pick<RoundView, "target">;
}

/** The rack, and any target beside it. Together they are `--rack` wide. */
export function Tiles({ round }: TilesProps) {
  return (
    <div class="ln-tiles">
      <Board round={{ slots: faces(round).length, words: [], ...round }} />
      {round.target && <Target target={round.target} />}
    </div>
  );
}

/** When each tile turns over: at once if it came alone, and one by one if several came together. */
function useDelays(count: number): readonly number[] {
  const delays = useRef<number[]>([]).current;
  for (let place = 0; delays.length < count; place++) delays.push(place * TURN_GAP);
  return delays;
}

/** The number to make, in lights. Sized by its font. */
export function Target({ target }: { target: number | null }) {
  return (
    <p class="ln-target">
      <small>Target</small>
      <strong key={target}>{target ?? "???"}</strong>
    </p>
  );
}
