import { Avatar, classes, PlayerName } from "../../../ui/kit.ts";
import { findPicker, isClass, type RoundProps } from "../seat.ts";
import { Board, Target } from "../studio/board.tsx";
import { Clock } from "../studio/clock.tsx";
import { Desks } from "../studio/desks.tsx";
import { PackNotice } from "../studio/pack-notice.tsx";
import { TeamDesks } from "../teams/desks.tsx";
import { pickingText, scoringText, TASKS } from "../wording.ts";
import "./screen.css";

/** The studio floor, while the tiles are picked and while the clock runs. */
export function PlayScreen({ seat, round }: RoundProps) {
  const view = seat.view.value;
  const picker = round.stage === "picking" && findPicker(view);
  const inTeams = view.teams.length > 0;
  const asking = picker && !view.options.typed_tiles;
  return (
    <div class={classes("ln-floor", isClass(view) && !inTeams && "ln-floor-class")}>
      <div class="ln-floor-top">
        <div class="ln-floor-task" key={round.stage}>
          {picker
            ? (
              <>
                <Avatar player={picker} />
                <h2>
                  <PlayerName player={picker} />
                  <br />
                  {pickingText(view)}
                </h2>
              </>
            )
            : <h2>{TASKS[round.kind]}</h2>}
        </div>
        <Clock seat={seat} round={round} />
        <div class="ln-floor-aside">
          {round.kind === "numbers"
            ? <Target target={round.target} />
            : <p>{asking ? "Vowel or consonant?" : scoringText(round, view)}</p>}
          <PackNotice round={round} />
        </div>
      </div>
      <Board round={round} />
      {inTeams ? <TeamDesks seat={seat} round={round} /> : <Desks seat={seat} round={round} />}
    </div>
  );
}
