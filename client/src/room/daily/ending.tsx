/** The parts of any daily's ending: how the go ranks, and what there is to play next. */

import { Clapperboard, Flame } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Dailies, Leaderboard } from "../../net/protocol.ts";
import { Icon, LinkButton, Segmented, ShareButton, useLoad } from "../../ui/kit.ts";
import type { Loaded } from "../../ui/loading/load.ts";
import { clock } from "../../ui/wording.ts";
import { useCatalogue } from "../catalogue.ts";
import { WayBack } from "../entering/way-back.tsx";
import { useGame } from "../game.ts";
import { fetchDailies, fetchLeaderboard } from "./api.ts";
import "./daily.css";
import { Figures } from "./history.tsx";
import { Leaders } from "./leaderboard.tsx";
import { DailyLink } from "./links.tsx";
import { type Daily, puzzlePath, standing } from "./listing.ts";
import { NextPuzzles } from "./next-puzzles.tsx";
import { type GoSeat, type GoView, useDaily } from "./seat.ts";

/** A finished go, and what the server knows around it. */
export interface Ending {
  view: GoView;
  live: boolean;
  daily: Daily;
  today: Loaded<Dailies | undefined>;
  board: Loaded<Leaderboard | undefined>;
  /** Null once the server has deleted it. */
  replay: string | null;
}

export function useEnding({ view: { value: view }, live }: GoSeat): Ending {
  const { kind, date, code } = view;
  // A replay may be somebody else's, so it shows nothing of this device's own record.
  const ifLive = <T,>(load: () => Promise<T>) => async () => live ? await load() : undefined;
  const today = useLoad(ifLive(fetchDailies), date);
  const board = useLoad(ifLive(() => fetchLeaderboard(kind, date)), date);
  const itsDay = useLoad(ifLive(() => fetchDailies({ date })), date).value;
  const kept = itsDay && standing(itsDay, kind).finished;
  const replay = kept?.code === code ? kept.replay : view.replay;
  return { view, live, daily: useDaily(kind), today, board, replay };
}

export function Score({ ending: { view, live, daily, today, board } }: { ending: Ending }) {
  const { figure, millis } = daily.tell(view.result);
  const rank = board.value?.placings.find(({ you }) => you)?.rank;
  const streak = today.value && standing(today.value, view.kind).streak;
  const ranking = rank && (
    <>
      {rank}
      <small>&nbsp;of {board.value!.players}</small>
    </>
  );
  const flame = (
    <span class="d-streak">
      <Icon of={Flame} />
      {streak}
    </span>
  );
  return (
    <Figures
      of={{
        [daily.measure]: figure,
        Time: clock(millis),
        ...live && view.ranked && { Rank: ranking ?? "–" },
        ...live && { Streak: streak ? flame : streak ?? "–" },
      }}
    />
  );
}

interface DetailsProps {
  ending: Ending;
  /** The game's own, by name. A replay shows only the first, and a false one is left out. */
  pages: Record<string, ComponentChildren>;
  history: ComponentChildren;
}

export function Details({ ending: { live, daily, board }, pages, history }: DetailsProps) {
  const all = { ...pages, Ranks: <Leaders daily={daily} board={board} />, History: history };
  const offered = Object.entries(all).filter(([, content]) => content);
  const [chosen, choose] = useState("");
  const [name, content] = offered.find(([name]) => name === chosen) ?? offered[0]!;
  const options = offered.map(([label]) => ({ value: label, label }));
  return (
    <div class="stack">
      {live && <Segmented bare label="Show" options={options} value={name} onChange={choose} />}
      {content}
    </div>
  );
}

export function UpNext({ ending: { view, today } }: { ending: Ending }) {
  const dailies = today.value;
  const others = useCatalogue().dailies
    .filter(({ kind }) => kind !== view.kind || dailies?.today !== view.date);
  return dailies && (
        <section class="stack">
          <h3>{dailies.today === view.date ? "Also today" : "Today’s puzzles"}</h3>
          <div class="d-own-list">
            {others.map((daily) => <DailyLink key={daily.kind} daily={daily} dailies={dailies} />)}
          </div>
          <WayBack />
          <NextPuzzles dailies={dailies} onDue={today.retry} />
        </section>
      ) || null;
}

export function Actions({ ending: { view, live, today, replay } }: { ending: Ending }) {
  const game = useGame();
  if (!live) return null;
  return (
    <div class="d-actions">
      {replay && <LinkButton icon={Clapperboard} href={`replay/${replay}`}>Replay</LinkButton>}
      <ShareButton
        kind="primary"
        label="Share result"
        text={game.shareText(view)}
        path={puzzlePath(view.kind, today.value?.today === view.date ? undefined : view.date)}
      />
    </div>
  );
}
