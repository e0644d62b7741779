/** One day's three puzzles, and the way to the days before it. */

import { ChevronLeft, ChevronRight, CircleCheck, CirclePlay, Smartphone, Trophy } from "lucide";
import { useState } from "preact/hooks";
import type { Dailies } from "../../../net/protocol.ts";
import { WayBack } from "../../../room/entering/way-back.tsx";
import { Page } from "../../../ui/frames/page.tsx";
import { Button, Dialog, IconButton, LinkButton, useLoad } from "../../../ui/kit.ts";
import { navigate } from "../../../ui/router.ts";
import { fetchLeaderboard } from "../api.ts";
import { NextPuzzles } from "../next-puzzles.tsx";
import { PuzzleArt } from "../poster.tsx";
import { type Kind, KINDS, puzzlePath, PUZZLES, standing } from "../puzzles.ts";
import { Leaders } from "../records/leaderboard.tsx";
import { dayName, daysAfter, outcome } from "../wording.ts";
import { Facts } from "./cover.tsx";
import { MoveDialog } from "./moving.tsx";
import "./pages.css";

/** `onStale` is called when the day turns. */
export function Hub({ dailies, onStale }: { dailies: Dailies; onStale(): void }) {
  const [moving, setMoving] = useState(false);
  const leftOver = dailies.unfinished.filter((go) => go.ranked && go.date !== dailies.date);
  return (
    <Page title="The dailies" wide>
      <DayPicker dailies={dailies} />
      <WayBack />
      <div class="d-cards">
        {KINDS.map((kind) => <PuzzleCard key={kind} kind={kind} dailies={dailies} />)}
      </div>
      <div class="d-hub-foot">
        {leftOver.slice(0, KINDS.length).map(({ kind, date, code }) => (
          <LinkButton key={code} icon={CirclePlay} href={puzzlePath(kind, date)}>
            Finish the {PUZZLES[kind].title} of {dayName(date, "short")}
          </LinkButton>
        ))}
        <NextPuzzles dailies={dailies} onDue={onStale} />
        <Button kind="quiet" icon={Smartphone} onClick={() => setMoving(true)}>
          Move to another device
        </Button>
      </div>
      {moving && <MoveDialog onClose={() => setMoving(false)} />}
    </Page>
  );
}

function DayPicker({ dailies: { date, today, first_date, number } }: { dailies: Dailies }) {
  const show = (day: string) =>
    navigate(day === today ? "daily" : `daily/${day}`, { replace: true });
  return (
    <header class="d-day">
      <IconButton
        icon={ChevronLeft}
        label="The day before"
        disabled={date <= first_date}
        onClick={() => show(daysAfter(date, -1))}
      />
      <div>
        <p class="eyebrow">{date === today ? "Today" : "Practice"} · No. {number}</p>
        <h1>{dayName(date)}</h1>
      </div>
      <IconButton
        icon={ChevronRight}
        label="The day after"
        disabled={date >= today}
        onClick={() => show(daysAfter(date, 1))}
      />
      {date !== today && (
        <form
          class="d-day-form"
          onSubmit={(event) => {
            event.preventDefault();
            show(event.currentTarget.querySelector("input")!.value);
          }}
        >
          <input
            class="field"
            type="date"
            aria-label="Day"
            required
            min={first_date}
            max={today}
            defaultValue={date}
          />
          <Button type="submit">Go</Button>
          <LinkButton href="daily">Today</LinkButton>
        </form>
      )}
    </header>
  );
}

function PuzzleCard({ kind, dailies }: { kind: Kind; dailies: Dailies }) {
  const { title, pitch } = PUZZLES[kind];
  const { finished, unfinished } = standing(dailies, kind);
  const [ranking, setRanking] = useState(false);
  const path = puzzlePath(kind, dailies.date === dailies.today ? undefined : dailies.date);
  return (
    <section class="poster d-card" aria-label={title}>
      <PuzzleArt kind={kind} />
      <div class="poster-body">
        <h2>{title}</h2>
        <p class="soft">{pitch}</p>
        <Facts kind={kind} dailies={dailies} />
        <div class="poster-actions">
          {finished?.result
            ? <LinkButton icon={CircleCheck} href={path}>{outcome(finished.result)}</LinkButton>
            : <LinkButton kind="primary" href={path}>{unfinished ? "Carry on" : "Play"}
            </LinkButton>}
          <IconButton
            kind="plain"
            icon={Trophy}
            label={`${title} leaderboard`}
            onClick={() => setRanking(true)}
          />
        </div>
      </div>
      {ranking && (
        <LeadersDialog
          kind={kind}
          date={dailies.date}
          onClose={() => setRanking(false)}
        />
      )}
    </section>
  );
}

function LeadersDialog({ kind, date, onClose }: { kind: Kind; date: string; onClose(): void }) {
  const board = useLoad(() => fetchLeaderboard(kind, date), date);
  return (
    <Dialog title={`${PUZZLES[kind].title} leaderboard`} onClose={onClose}>
      <Leaders board={board} />
    </Dialog>
  );
}
