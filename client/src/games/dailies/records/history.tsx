import { CalendarDays, Check, X } from "lucide";
import type { ComponentChildren } from "preact";
import type { History, OwnGo } from "../../../net/protocol.ts";
import { Awaited, classes, Icon, LinkButton, useLoad } from "../../../ui/kit.ts";
import { fetchHistory } from "../api.ts";
import { type Kind, puzzlePath } from "../puzzles.ts";
import { dayName, daysAfter, outcome } from "../wording.ts";
import "./records.css";

/** A row of big numbers, each under its name. */
export function Figures({ of }: { of: Record<string, ComponentChildren> }) {
  return (
    <dl class="d-figures">
      {Object.entries(of).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

/** This device's record at one kind of puzzle, as seen from the go of `date`. */
export function OwnHistory({ kind, date }: { kind: Kind; date: string }) {
  return (
    <Awaited of={useLoad(() => fetchHistory(kind), kind)}>
      {(history) => (
        <div class="stack">
          <Figures
            of={{
              Played: history.played,
              Solved: history.played ? `${Math.round(100 * history.won / history.played)}%` : "–",
              Streak: history.streak,
              Best: history.best_streak,
            }}
          />
          {history.won > 0 && <Spread history={history} date={date} />}
          <ul class="d-past" aria-label="Your latest days">
            {history.goes.map((go) => <PastGo key={go.code} go={go} />)}
          </ul>
          <LinkButton icon={CalendarDays} href={`daily/${daysAfter(date, -1)}`}>
            Play earlier days
          </LinkButton>
        </div>
      )}
    </Awaited>
  );
}

function Spread({ history: { wins_by_guesses, goes }, date }: { history: History; date: string }) {
  const most = Math.max(...Object.values(wins_by_guesses));
  const shown = goes.find((go) => go.date === date && go.ranked && go.result?.won)?.result;
  return (
    <section class="d-spread">
      <h3 class="eyebrow">Wins by number of guesses</h3>
      <dl>
        {Object.entries(wins_by_guesses).map(([guesses, wins]) => (
          <div key={guesses} class={classes(Number(guesses) === shown?.guesses && "d-spread-this")}>
            <dt>{guesses}</dt>
            <dd style={{ width: `${88 * wins / most}%` }}>{wins}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function PastGo({ go: { kind, date, ranked, result } }: { go: OwnGo }) {
  return result && (
    <li>
      <a href={puzzlePath(kind, date)} class={result.won ? "d-past-won" : "d-past-lost"}>
        <Icon of={result.won ? Check : X} />
        <b>{dayName(date, "short")}</b>
        <span class="soft">{outcome(result)}{!ranked && " · practice"}</span>
      </a>
    </li>
  );
}
