/** The end of a go at a crossword. */

import { findTicket } from "../../../net/tickets.ts";
import { Actions, Details, Score, UpNext, useEnding } from "../../../room/daily/ending.tsx";
import { OwnHistory, Spread } from "../../../room/daily/history.tsx";
import { Board } from "../../crossword/board/board.tsx";
import { Definitions } from "../../crossword/ending/definitions.tsx";
import { Review } from "../../crossword/ending/lazy.ts";
import { EndingPage } from "../../crossword/ending/page.tsx";
import type { View, Wins } from "../protocol.ts";
import type { DailySeat } from "../seat.ts";
import { grid } from "../share.ts";
import "./phone.css";
import { Verdict } from "./verdict.tsx";

export function EndingPhone({ seat }: { seat: DailySeat }) {
  const view = seat.view.value;
  const ending = useEnding(seat);
  const { replay } = ending;
  const pages = {
    Words: <Definitions sheets={view.sheets} />,
    Review: replay && (
      <Review replay={replay} token={findTicket(view.code)?.token} sheets={view.sheets} />
    ),
  };
  return (
    <EndingPage actions={<Actions ending={ending} />}>
      <Verdict view={view} />
      <Score ending={ending} />
      <ShareGrid view={view} />
      <Board crossword={view} />
      <Details ending={ending} pages={pages} history={<History view={view} />} />
      <UpNext ending={ending} />
    </EndingPage>
  );
}

function ShareGrid({ view }: { view: View }) {
  const rows = grid(view);
  const label = `Your guesses, word by word: ${rows.map((row) => row.join(", ")).join("; ")}`;
  return rows.length > 0 && (
    <div class="d-grid" role="img" aria-label={label}>
      {rows.map((row, index) => (
        <span key={index}>
          {row.map((square, at) => <i key={at} class={`d-grid-${square}`} />)}
        </span>
      ))}
    </div>
  );
}

function History({ view }: { view: View }) {
  return (
    <OwnHistory<Wins>
      view={view}
      figure={({ won, played }) => ({
        Solved: played ? `${Math.round(100 * won / played)}%` : "–",
      })}
      chart={({ wins_by_guesses }) => (
        <Spread
          title="Wins by number of guesses"
          bars={Object.entries(wins_by_guesses)}
          current={view.ranked && !!view.result?.won && String(view.result.guesses)}
        />
      )}
    />
  );
}
