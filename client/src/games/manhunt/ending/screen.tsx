/** The shared screen's ending: the arrest or the getaway, then the people, then the words. */

import { useEffect } from "preact/hooks";
import { JoinBadge, ReplayCode, Votes } from "../../../room/kit.ts";
import { useElapsed, useFit, useSound } from "../../../ui/kit.ts";
import { Board } from "../../crossword/board/board.tsx";
import type { View } from "../protocol.ts";
import { FullRoad } from "../race/screen.tsx";
import type { HuntSeat } from "../seat.ts";
import { caseFile, Squads, Verdict, Words } from "./report.tsx";
import "./screen.css";
import { asJudged } from "./verdict.ts";

const PEOPLE_AFTER = 6000;
const WORDS_AFTER = 16_000;
export const ENDING_LASTS = 30_000;

export function EndingScreen({ seat }: { seat: HuntSeat }) {
  const view = seat.view.value;
  const [people, words] = [useElapsed(PEOPLE_AFTER), useElapsed(WORDS_AFTER)];
  const play = useSound();
  useEffect(() => play(view.to_beat === null ? "lose" : "fanfare", 1200), []);
  return (
    <div class="m-ending">
      <h1 class="visually-hidden">Manhunt</h1>
      <Verdict view={view} />
      {words
        ? <CaseFile seat={seat} />
        : people
        ? <People view={view} />
        : <FullRoad view={{ ...view, squads: asJudged(view) }} />}
      <footer>
        <JoinBadge seat={seat} />
        <Votes seat={seat} />
      </footer>
    </div>
  );
}

function People({ view }: { view: View }) {
  return (
    <div ref={useFit<HTMLDivElement>(44, view.players.length)} class="m-ending-people">
      <Squads view={view} />
    </div>
  );
}

function CaseFile({ seat }: { seat: HuntSeat }) {
  const view = seat.view.value;
  return (
    <div class="m-ending-file">
      <Board crossword={caseFile(view)} />
      <div ref={useFit<HTMLDivElement>(34, null)} class="m-ending-words">
        <Words view={view} />
      </div>
      <ReplayCode seat={seat} />
    </div>
  );
}
