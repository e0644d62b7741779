import type { ComponentChildren } from "preact";
import { JoinBadge, members } from "../../../room/kit.ts";
import { classes, count, useFit } from "../../../ui/kit.ts";
import { LastRound } from "../../crossword/chase/status.tsx";
import { liveLines } from "../../crossword/lines.ts";
import { GuessLog } from "../../crossword/sheets/guess-log.tsx";
import { CrackStamp, Stamp } from "../../crossword/sheets/stamp.tsx";
import { isCrowded, SheetWall } from "../../crossword/sheets/wall.tsx";
import { Roster } from "../play/roster.tsx";
import { gap } from "../play/standing.ts";
import { Turn } from "../play/status.tsx";
import { fullNews } from "../play/story.ts";
import { turnText } from "../play/turn-text.ts";
import { Cast } from "../powers/lazy.ts";
import type { WobbleSeat } from "../seat.ts";
import { villainOf } from "../villains/culprit.ts";
import { Heckler } from "../villains/lazy.ts";
import "./case-board.css";
import { deputyRows } from "./deputies.tsx";
import { BestTips } from "./tips.tsx";

/** With more open sheets than this, or a crowd of deputies, the villain and the log make room. */
const ROOMY = 6;

/** The right of the shared screen: the villain, the turn, the news, the sheets and the team. */
export function CaseBoard({ seat }: { seat: WobbleSeat }) {
  const view = seat.view.value;
  const villain = villainOf(view);
  const news = fullNews(view);
  const tight = view.sheets.filter(({ cracked }) => !cracked).length > ROOMY ||
    deputyRows(view) > 1;
  const tipping = view.deputies.length > 0 || view.options.take_turns;
  const logged = isCrowded(view) ? 0 : tipping ? 1 : tight ? 2 : 3;
  return (
    <div
      class={classes("w-case-board", tight && "w-case-board-tight")}
      style={{ "--logged": logged }}
    >
      <div class={classes("w-case-head", villain && "w-case-head-villain")}>
        <div class="w-case-top">
          <h1>Round {view.round}</h1>
          {view.last_round && <LastRound />}
          <JoinBadge seat={seat} />
        </div>
        {villain && <Heckler key={villain.id} view={view} villain={villain} />}
      </div>
      <Fitted class="w-case-turn" largest={46} text={turnText(view, null)}>
        <Turn seat={seat} />
      </Fitted>
      <Fitted class="w-case-news" largest={30} text={news}>
        <p key={news} class="w-news">{news}</p>
      </Fitted>
      <div class="w-case-sheets">
        <SheetWall crossword={view} lines={liveLines(seat)} largest={36} />
        <CrackStamp crossword={view} />
        {view.last_round && (
          <Stamp alarm>
            <strong>Last round!</strong>
            {count(gap(view), "point")} to draw level
          </Stamp>
        )}
      </div>
      {tipping && <BestTips view={view} />}
      <GuessLog crossword={view} players={members(view)} most={logged} />
      <div class="w-case-foot">
        {view.powers ? <Cast view={view} powers={view.powers} /> : <Roster view={view} />}
      </div>
    </div>
  );
}

interface FittedProps {
  class: string;
  largest: number;
  text: string;
  children: ComponentChildren;
}

/** A box of fixed size, whose `text` shrinks until all of it shows. */
function Fitted({ class: name, largest, text, children }: FittedProps) {
  return <div ref={useFit<HTMLDivElement>(largest, text)} class={name}>{children}</div>;
}
