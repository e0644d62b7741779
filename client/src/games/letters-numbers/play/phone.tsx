import type { ComponentChildren } from "preact";
import { isClass, ownSeat, type RoundProps } from "../seat.ts";
import { Board, Target } from "../studio/board.tsx";
import { Desks } from "../studio/desks.tsx";
import { PackNotice } from "../studio/pack-notice.tsx";
import { Sidelines } from "../studio/sidelines.tsx";
import { ClassStrip } from "../teams/desks.tsx";
import { scoringText, TASKS } from "../wording.ts";
import { ClockOrCall } from "./call-time.tsx";
import "./phone.css";
import { Picking } from "./picking.tsx";
import { SumPad } from "./sums/pad.tsx";
import { WordPad } from "./word-pad.tsx";

const MOST_IN_ONE_ROW = 5;

interface PlayProps extends RoundProps {
  /** What fills the `desks` area, if not the players. */
  aside?: ComponentChildren;
}

/** A round until its reveal. What goes under the clock fills the `entry` and `keys` areas. */
export function PlayPhone({ seat, round, aside }: PlayProps) {
  const view = seat.view.value;
  const Others = isClass(view) || view.teams.length ? ClassStrip : Desks;
  const Pad = round.kind === "numbers" ? SumPad : WordPad;
  const Below = round.stage === "picking" ? Picking : ownSeat(seat)?.playing ? Pad : Watching;
  const across = round.slots > MOST_IN_ONE_ROW ? Math.ceil(round.slots / 2) : round.slots;
  return (
    <div class="ln-play" style={{ "--slots": round.slots, "--across": across }}>
      <div class="ln-play-head">
        <ClockOrCall seat={seat} round={round} />
        {round.kind === "numbers" ? <Target target={round.target} /> : (
          <div>
            <h2>{TASKS[round.kind]}</h2>
            {view.clue
              ? (
                <p class="ln-clue">
                  Junior’s clue: it begins <strong>{view.clue}</strong>
                </p>
              )
              : <p class="soft">{scoringText(round, view)}</p>}
            <PackNotice round={round} />
          </div>
        )}
      </div>
      {aside ?? <Others seat={seat} round={round} />}
      <Below seat={seat} round={round} />
    </div>
  );
}

function Watching({ seat, round }: RoundProps) {
  const why = round.tie_break
    ? "The leaders are playing for the win."
    : ownSeat(seat) && "You’re in from the next round.";
  return (
    <>
      <div class="ln-entry">
        <Sidelines seat={seat} />
        <p class="ln-waiting">{why} Play along in your head!</p>
      </div>
      <div class="ln-keys">
        <Board round={round} />
      </div>
    </>
  );
}
