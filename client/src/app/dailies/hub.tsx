/** One day's puzzles, and the way to the days before it. */

import { ChevronLeft, ChevronRight, CircleCheck, CirclePlay, Medal, Trophy } from "lucide";
import { useState } from "preact/hooks";
import type { Dailies, OwnGo } from "../../net/protocol.ts";
import { fetchLeaderboard } from "../../room/daily/api.ts";
import { Leaders } from "../../room/daily/leaderboard.tsx";
import { type Daily, goPath, mainGo, puzzlePath } from "../../room/daily/listing.ts";
import { NextPuzzles } from "../../room/daily/next-puzzles.tsx";
import { dayName, daysAfter } from "../../room/daily/wording.ts";
import { WayBack } from "../../room/entering/way-back.tsx";
import { Page } from "../../ui/frames/page.tsx";
import { Button, Dialog, Icon, IconButton, LinkButton, useLoad } from "../../ui/kit.ts";
import { navigate } from "../../ui/browser/router.ts";
import { CATALOGUE } from "../registry.ts";
import { Facts } from "./cover.tsx";
import "./pages.css";
import { leftOver } from "./resuming.ts";

/** `onStale` is called when the day turns. */
export function Hub({ dailies, onStale }: { dailies: Dailies; onStale(): void }) {
  return (
    <Page title="The dailies" wide>
      <DayPicker dailies={dailies} />
      <WayBack />
      <div class="d-cards">
        {CATALOGUE.dailies.map((daily) => (
          <PuzzleCard key={daily.kind} daily={daily} dailies={dailies} />
        ))}
      </div>
      <Unfinished goes={leftOver(dailies)} />
      <div class="d-hub-foot">
        <NextPuzzles dailies={dailies} onDue={onStale} />
        <LinkButton icon={Medal} href="record">Your record</LinkButton>
      </div>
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

function PuzzleCard({ daily, dailies }: { daily: Daily; dailies: Dailies }) {
  const { kind, title, pitch } = daily;
  const go = mainGo(dailies, kind);
  const [ranking, setRanking] = useState(false);
  const path = puzzlePath(kind, dailies.date === dailies.today ? undefined : dailies.date);
  return (
    <section class="poster d-card" aria-label={title}>
      <daily.Art />
      <div class="poster-body">
        <h2>{title}</h2>
        <p class="soft">{pitch}</p>
        <Facts daily={daily} dailies={dailies} />
        <div class="poster-actions">
          {go?.result
            ? (
              <LinkButton icon={CircleCheck} href={path}>
                {daily.tell(go.result).outcome}
              </LinkButton>
            )
            : <LinkButton kind="primary" href={path}>{go ? "Carry on" : "Play"}</LinkButton>}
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
          daily={daily}
          date={dailies.date}
          onClose={() => setRanking(false)}
        />
      )}
    </section>
  );
}

function LeadersDialog({ daily, date, onClose }: { daily: Daily; date: string; onClose(): void }) {
  const board = useLoad(() => fetchLeaderboard(daily.kind, date), date);
  return (
    <Dialog title={`${daily.title} leaderboard`} onClose={onClose}>
      <Leaders daily={daily} board={board} />
    </Dialog>
  );
}

function Unfinished({ goes }: { goes: readonly OwnGo[] }) {
  return goes.length === 0 ? null : (
    <section class="stack" aria-label="Left unfinished">
      <h2 class="eyebrow">Left unfinished</h2>
      <div class="d-own-list">
        {goes.map((go) => {
          const { title, Art } = CATALOGUE.daily(go.kind)!;
          return (
            <a key={go.code} class="menu-item d-link" href={goPath(go)}>
              <Art />
              <span>
                {title}
                <small>{dayName(go.date, "short")}{(!go.ranked || go.late) && " · practice"}</small>
              </span>
              <b class="d-tick d-tick-begun">
                <Icon of={CirclePlay} label="Carry on" />
              </b>
            </a>
          );
        })}
      </div>
    </section>
  );
}
