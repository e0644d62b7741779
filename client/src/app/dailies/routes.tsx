/** The pages under `daily/`: a day's puzzles, one of them, and a move from another device. */

import { CalendarX } from "lucide";
import { useMemo, useState } from "preact/hooks";
import type { OwnGo, Problem } from "../../net/protocol.ts";
import { findTicket } from "../../net/tickets.ts";
import { fetchDailies } from "../../room/daily/api.ts";
import { type Daily, goPath } from "../../room/daily/listing.ts";
import { playerName } from "../../room/entering/name-field.tsx";
import { SoloRoom } from "../../room/entering/solo-room.tsx";
import { Loading, Message } from "../../ui/frames/page.tsx";
import { Button, LinkButton, useLoad } from "../../ui/kit.ts";
import { navigate, revisits } from "../../ui/browser/router.ts";
import { CATALOGUE } from "../registry.ts";
import { Arrival } from "../record/keeping/arrival.tsx";
import { Cover } from "./cover.tsx";
import { Hub } from "./hub.tsx";
import { goToOpen, type Wanted } from "./resuming.ts";

/** A go from an earlier day that was open this recently is one that midnight interrupted. */
const STILL_PLAYING_MS = 60 * 60 * 1000;

const NO_SUCH_DAILY = { code: "unknown_daily", message: "There is no daily of that name." };

export default function DailyPage({ rest }: { rest: string }) {
  const [first = "", date, which] = rest.split("/");
  const daily = CATALOGUE.daily(first.toLowerCase());
  // The same address means another puzzle once the day has turned.
  if (daily) return <Puzzle key={revisits.value} daily={daily} date={date} which={which} />;
  if (first === "move") return <Arrival />;
  return /^(\d|$)/.test(first) ? <Day date={first} /> : <NoPuzzle problem={NO_SUCH_DAILY} />;
}

function Day({ date }: { date: string }) {
  const { value: dailies, problem, retry } = useLoad(() => fetchDailies({ date }), date);
  if (problem) return <NoPuzzle problem={problem} onRetry={retry} />;
  return dailies ? <Hub dailies={dailies} onStale={retry} /> : <Loading />;
}

function Puzzle({ daily, date, which }: Omit<Wanted, "kind"> & { daily: Daily }) {
  const { value: dailies, problem, retry } = useLoad(() => fetchDailies({ date }), date);
  const [started, setStarted] = useState<OwnGo | null>(null);
  const existing = useMemo(() => {
    // Of the finished goes at a puzzle, the server lists only the first.
    const ticket = findTicket(which ?? "");
    return ticket ?? (dailies && goToOpen(dailies, { kind: daily.kind, date, which }, wasJustOpen));
  }, [dailies]);

  const go = started ?? existing;
  if (go) return <SoloRoom code={go.code} token={go.token} />;
  if (problem) return <NoPuzzle problem={problem} onRetry={retry} />;
  if (!dailies) return <Loading />;
  return (
    <Cover
      daily={daily}
      dailies={dailies}
      date={date}
      onStarted={(go) => {
        playerName.value = go.name;
        // A reload must find this go, and not the offer of another.
        if (which) navigate(goPath(go), { replace: true });
        else setStarted(go);
      }}
    />
  );
}

function wasJustOpen({ code }: OwnGo): boolean {
  return Date.now() - (findTicket(code)?.usedAt ?? 0) < STILL_PLAYING_MS;
}

function NoPuzzle({ problem, onRetry }: { problem: Problem; onRetry?(): void }) {
  return (
    <Message icon={CalendarX} title="No puzzle to show" text={problem.message}>
      {onRetry && problem.code !== "bad_date"
        ? <Button kind="primary" onClick={onRetry}>Try again</Button>
        : <LinkButton kind="primary" href="daily">Today’s puzzles</LinkButton>}
    </Message>
  );
}
