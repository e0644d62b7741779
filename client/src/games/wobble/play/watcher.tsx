import { members } from "../../../room/kit.ts";
import { BoardWindow } from "../../crossword/board/board-window.tsx";
import { liveLines } from "../../crossword/lines.ts";
import { GuessLog } from "../../crossword/sheets/guess-log.tsx";
import { CrackStamp } from "../../crossword/sheets/stamp.tsx";
import { SheetWall } from "../../crossword/sheets/wall.tsx";
import { PowersButton } from "../powers/lazy.ts";
import type { WobbleSeat } from "../seat.ts";
import { Status } from "./status.tsx";
import "./watcher.css";

/** Every open sheet with its live lines, and then the guess log, in a column that scrolls. */
export function CaseNotes({ seat }: { seat: WobbleSeat }) {
  const view = seat.view.value;
  return (
    <div class="w-case-notes" tabIndex={0} role="group" aria-label="The detectives’ notes">
      <SheetWall crossword={view} lines={liveLines(seat)} />
      <GuessLog crossword={view} players={members(view)} most={6} />
    </div>
  );
}

export function Watcher({ seat }: { seat: WobbleSeat }) {
  const view = seat.view.value;
  return (
    <div class="w-watcher">
      <Status seat={seat} />
      <BoardWindow crossword={view} spotlights={liveLines(seat)}>
        <CrackStamp crossword={view} />
      </BoardWindow>
      <CaseNotes seat={seat} />
      {view.powers && <PowersButton seat={seat} powers={view.powers} />}
    </div>
  );
}
