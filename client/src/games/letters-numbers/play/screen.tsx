import { Avatar, PlayerName } from "../../../ui/kit.ts";
import { findPlayer, type RoundProps } from "../seat.ts";
import { Board, Target } from "../studio/board.tsx";
import { Clock } from "../studio/clock.tsx";
import { Desks } from "../studio/desks.tsx";
import { scoringText, TASKS } from "../wording.ts";
import "./screen.css";

/** The studio floor, while the tiles are picked and while the clock runs. */
export function PlayScreen({ seat, round }: RoundProps) {
  const view = seat.view.value;
  const picker = round.stage === "picking" && findPlayer(view, round.picker);
  return (
    <div class="ln-floor">
      <div class="ln-floor-top">
        <div class="ln-floor-task" key={round.stage}>
          {picker
            ? (
              <>
                <Avatar player={picker} />
                <h2>
                  <PlayerName player={picker} />
                  <br />is picking
                </h2>
              </>
            )
            : <h2>{TASKS[round.kind]}</h2>}
        </div>
        <Clock seat={seat} round={round} />
        <div class="ln-floor-aside">
          {round.kind === "numbers"
            ? <Target target={round.target} />
            : <p>{picker ? "Vowel or consonant?" : scoringText(round, view.options)}</p>}
        </div>
      </div>
      <Board round={round} />
      <Desks seat={seat} round={round} />
    </div>
  );
}
