/** The end of a go: how it went, how it ranks, and what there is to play next. */

import { Clapperboard, Flame } from "lucide";
import { useState } from "preact/hooks";
import type { Dailies, Leaderboard } from "../../../net/protocol.ts";
import { findTicket } from "../../../net/tickets.ts";
import { WayBack } from "../../../room/entering/way-back.tsx";
import { Icon, LinkButton, Segmented, ShareButton, useLoad } from "../../../ui/kit.ts";
import type { Loaded } from "../../../ui/loading/load.ts";
import { onDemand } from "../../../ui/loading/on-demand.tsx";
import { clock } from "../../../ui/wording.ts";
import { Board } from "../../crossword/board/board.tsx";
import { Definitions } from "../../crossword/ending/definitions.tsx";
import "../../crossword/ending/ending.css";
import { fetchDailies, fetchLeaderboard } from "../api.ts";
import { DailyLink } from "../links.tsx";
import { NextPuzzles } from "../next-puzzles.tsx";
import type { View } from "../protocol.ts";
import { KINDS, puzzlePath, standing } from "../puzzles.ts";
import { Figures, OwnHistory } from "../records/history.tsx";
import { Leaders } from "../records/leaderboard.tsx";
import type { DailySeat } from "../seat.ts";
import { grid, shareText } from "../share.ts";
import { Verdict } from "./verdict.tsx";

const Review = onDemand(async () => (await import("../../crossword/ending/review.tsx")).default);

const PAGES = ["Words", "Review", "Ranks", "History"].map((label) => ({ value: label, label }));

export function EndingPhone({ seat }: { seat: DailySeat }) {
  const view = seat.view.value;
  const { kind, date } = view;
  // A replay may be somebody else's, so it shows nothing of this device's own record.
  const dailies = useLoad(async () => seat.live ? await fetchDailies() : undefined, date);
  const board = useLoad(
    async () => seat.live ? await fetchLeaderboard(kind, date) : undefined,
    date,
  );
  const sharedDate = dailies.value?.today === date ? undefined : date;
  return (
    <div class="w-ending">
      <div class="w-ending-page" tabIndex={0} role="group" aria-label="The result">
        <Verdict view={view} />
        <Score view={view} board={board.value} dailies={dailies.value} />
        <ShareGrid view={view} />
        <Board crossword={view} />
        {seat.live ? <Details view={view} board={board} /> : <Definitions sheets={view.sheets} />}
        {dailies.value && <UpNext view={view} dailies={dailies.value} onDue={dailies.retry} />}
      </div>
      {seat.live && (
        <div class="d-foot d-foot-pair">
          <LinkButton icon={Clapperboard} href={`replay/${view.replay}`}>Replay</LinkButton>
          <ShareButton
            kind="primary"
            label="Share result"
            text={shareText(view)}
            path={puzzlePath(kind, sharedDate)}
          />
        </div>
      )}
    </div>
  );
}

function Score({ view, board, dailies }: { view: View; board?: Leaderboard; dailies?: Dailies }) {
  const rank = view.ranked && board?.placings.find(({ you }) => you)?.rank;
  const streak = dailies && standing(dailies, view.kind).streak;
  return (
    <Figures
      of={{
        Guesses: view.result?.guesses,
        Time: clock(view.result?.millis ?? 0),
        Rank: rank
          ? (
            <>
              {rank}
              <small>&nbsp;of {board!.players}</small>
            </>
          )
          : "–",
        Streak: streak
          ? (
            <span class="d-streak">
              <Icon of={Flame} />
              {streak}
            </span>
          )
          : streak ?? "–",
      }}
    />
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

function Details({ view, board }: { view: View; board: Loaded<Leaderboard | undefined> }) {
  const [page, setPage] = useState("Words");
  return (
    <div class="stack">
      <Segmented bare label="Show" options={PAGES} value={page} onChange={setPage} />
      {page === "Words" && <Definitions sheets={view.sheets} />}
      {page === "Review" && view.replay && (
        <Review replay={view.replay} token={findTicket(view.code)?.token} sheets={view.sheets} />
      )}
      {page === "Ranks" && <Leaders board={board} />}
      {page === "History" && <OwnHistory kind={view.kind} date={view.date} />}
    </div>
  );
}

function UpNext({ view, dailies, onDue }: { view: View; dailies: Dailies; onDue(): void }) {
  const others = KINDS.filter((kind) => kind !== view.kind || dailies.today !== view.date);
  return (
    <section class="stack">
      <h3>Also today</h3>
      <div class="d-own-list">
        {others.map((kind) => <DailyLink key={kind} kind={kind} dailies={dailies} />)}
      </div>
      <WayBack />
      <NextPuzzles dailies={dailies} onDue={onDue} />
    </section>
  );
}
