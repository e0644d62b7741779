/** The pages under `daily/`: a day's three puzzles, one of them, and a move from another device. */

import { CalendarX } from "lucide";
import { useMemo, useState } from "preact/hooks";
import type { OwnGo, Problem } from "../../../net/protocol.ts";
import { findTicket } from "../../../net/tickets.ts";
import { playerName } from "../../../room/entering/name-field.tsx";
import { SoloRoom } from "../../../room/entering/solo-room.tsx";
import { Loading, Message } from "../../../ui/frames/page.tsx";
import { Button, LinkButton, useLoad } from "../../../ui/kit.ts";
import { navigate } from "../../../ui/router.ts";
import { fetchDailies } from "../api.ts";
import { isKind, type Kind, puzzlePath } from "../puzzles.ts";
import { Cover } from "./cover.tsx";
import { Hub } from "./hub.tsx";
import { Arrival } from "./moving.tsx";
import { goToOpen } from "./resuming.ts";

/** A go from an earlier day that was open this recently is one that midnight interrupted. */
const STILL_PLAYING_MS = 60 * 60 * 1000;

export default function DailyPage({ rest }: { rest: string }) {
  const [first, second, third] = rest.split("/");
  if (first === "move") return <Arrival />;
  return isKind(first)
    ? <Day kind={first} date={second} again={third === "again"} />
    : <Day date={first} />;
}

function Day({ kind, date, again }: { kind?: Kind; date?: string; again?: boolean }) {
  const { value: dailies, problem, retry } = useLoad(() => fetchDailies({ date }), date);
  const [started, setStarted] = useState<OwnGo | null>(null);
  const existing = useMemo(
    () => dailies && kind && !again ? goToOpen(dailies, kind, date, wasJustOpen) : undefined,
    [dailies],
  );
  if (problem) return <NoPuzzle problem={problem} onRetry={retry} />;
  if (!dailies) return <Loading />;
  if (!kind) return <Hub dailies={dailies} onStale={retry} />;

  const go = started ?? existing;
  if (go) return <SoloRoom code={go.code} token={go.token} />;
  return (
    <Cover
      kind={kind}
      dailies={dailies}
      date={date}
      onStarted={(go) => {
        playerName.value = go.name;
        // A reload must find this go, and not the offer of another.
        if (again) navigate(puzzlePath(kind, go.date), { replace: true });
        else setStarted(go);
      }}
    />
  );
}

function wasJustOpen({ code }: OwnGo): boolean {
  return Date.now() - (findTicket(code)?.usedAt ?? 0) < STILL_PLAYING_MS;
}

function NoPuzzle({ problem, onRetry }: { problem: Problem; onRetry(): void }) {
  return (
    <Message icon={CalendarX} title="No puzzle to show" text={problem.message}>
      {problem.code === "bad_date"
        ? <LinkButton kind="primary" href="daily">Today’s puzzles</LinkButton>
        : <Button kind="primary" onClick={onRetry}>Try again</Button>}
    </Message>
  );
}
