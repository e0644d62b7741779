import { JoinBadge, members } from "../../room/kit.ts";
import { count } from "../../ui/kit.ts";
import { Board } from "../crossword/board/board.tsx";
import { liveLines } from "../crossword/lines.ts";
import { GuessLog } from "../crossword/sheets/guess-log.tsx";
import { CrackStamp, Stamp } from "../crossword/sheets/stamp.tsx";
import { isCrowded, SheetWall } from "../crossword/sheets/wall.tsx";
import { EndingScreen } from "./ending/screen.tsx";
import { LobbyScreen } from "./lobby/screen.tsx";
import { useCommentary } from "./play/commentary.ts";
import { Roster } from "./play/roster.tsx";
import { LastRound, TableTrack, Turn } from "./play/status.tsx";
import { fullNews } from "./play/story.ts";
import { Cast } from "./powers/lazy.ts";
import "./screen.css";
import type { WobbleSeat } from "./seat.ts";

/** The shared screen. The board stays put from the first word to the last flip. */
export function Screen({ seat }: { seat: WobbleSeat }) {
  const view = seat.view.value;
  useCommentary(view, null);
  if (view.phase === "lobby") return <LobbyScreen seat={seat} />;
  const lines = liveLines(seat);
  const logged = isCrowded(view) ? 1 : 3;
  return (
    <div class="w-screen">
      <div class="w-screen-town">
        <TableTrack view={view} />
        <Board crossword={view} spotlights={lines} />
      </div>
      {view.phase === "over"
        ? <EndingScreen seat={seat} />
        : (
          <div class="w-screen-case" style={{ "--logged": logged }}>
            <div class="w-screen-top">
              <h1>Round {view.round}</h1>
              <LastRound view={view} />
              <JoinBadge seat={seat} />
            </div>
            <Turn seat={seat} />
            <p class="w-news">{fullNews(view)}</p>
            <div class="w-screen-sheets">
              <SheetWall crossword={view} lines={lines} largest={36} />
              <CrackStamp crossword={view} />
              {view.last_round && (
                <Stamp alarm>
                  <strong>Last round!</strong>
                  {count(view.scores.mastermind - view.scores.detectives, "point")} to draw level
                </Stamp>
              )}
            </div>
            <GuessLog crossword={view} players={members(view)} most={logged} />
            <div class="w-screen-foot">
              {view.powers ? <Cast view={view} powers={view.powers} /> : <Roster view={view} />}
            </div>
          </div>
        )}
    </div>
  );
}
