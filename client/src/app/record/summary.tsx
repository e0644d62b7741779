/** What a record comes to: who it is, their rank and totals, their streaks and their bests. */

import { Flame, Medal, Star } from "lucide";
import { useState } from "preact/hooks";
import type { Grade, PersonalBest, RecordSummary, Streak } from "../../net/protocol.ts";
import { puzzlePath } from "../../room/daily/listing.ts";
import "../../room/daily/links.css";
import { Avatar, Button, classes, count, Icon, Tile } from "../../ui/kit.ts";
import { CATALOGUE } from "../registry.ts";
import { month, shortDate } from "./dates.ts";
import "./summary.css";

const BESTS_AT_FIRST = 6;

export function Portrait({ summary }: { summary: RecordSummary }) {
  const { name, colour, first_at, grades, totals } = summary;
  const figures = [
    [totals.nights, "Night", "Nights"],
    [totals.matches, "Game", "Games"],
    [totals.wins, "Win", "Wins"],
    [totals.dailies, "Daily", "Dailies"],
    [totals.drills, "Drill", "Drills"],
  ] as const;
  return (
    <header class="record-portrait">
      <Avatar player={{ name: name ?? "", colour }} />
      <div>
        {name && <p class="eyebrow">Your record</p>}
        <h1>
          <bdi>{name ?? "Your record"}</bdi>
        </h1>
        {first_at !== null && <p class="soft">Playing since {month(first_at)}</p>}
      </div>
      {grades.map((grade) => <Badge key={grade.ladder} {...grade} />)}
      <dl class="record-totals">
        {figures.map(([figure, one, many]) => (
          <div key={one}>
            <dt class="eyebrow">{figure === 1 ? one : many}</dt>
            <dd>
              <Tile look={one === "Win" ? "accent" : "face"}>{figure}</Tile>
            </dd>
          </div>
        ))}
      </dl>
    </header>
  );
}

function Badge({ ladder, title, step, steps }: Grade) {
  return (
    <p class="record-badge">
      <small class="eyebrow">{ladder} rank</small> <b>{title}</b>
      <span role="img" aria-label={`${step} of ${steps} stars`}>
        {Array.from(
          { length: steps },
          (_, index) => (
            <span key={index} class={classes(index < step && "record-star")}>
              <Icon of={Star} />
            </span>
          ),
        )}
      </span>
    </p>
  );
}

export function Streaks({ streaks }: { streaks: readonly Streak[] }) {
  return (
    <section class="stack" aria-label="Streaks">
      <h2>Streaks</h2>
      <div class="d-own-list record-streaks">
        {CATALOGUE.dailies.map(({ kind, title, Art }) => {
          const streak = streaks.find((each) => each.kind === kind);
          return streak && (
            <a key={kind} class="menu-item d-link" href={puzzlePath(kind)}>
              <Art />
              <span>
                {title}
                <small>Best {count(streak.best, "day")} · {streak.played} played</small>
              </span>
              <b class={classes("record-flame", streak.current > 0 && "record-flame-lit")}>
                <Icon of={Flame} label="Days running:" />
                {streak.current}
              </b>
            </a>
          );
        })}
      </div>
    </section>
  );
}

export function Bests({ bests }: { bests: readonly PersonalBest[] }) {
  const [all, setAll] = useState(false);
  const shown = all ? bests : bests.slice(0, BESTS_AT_FIRST);
  return (
    <section class="stack" aria-label="Personal bests">
      <h2>Personal bests</h2>
      <ul class="record-bests">
        {shown.map(({ title, text, at }) => (
          <li key={title}>
            <Icon of={Medal} />
            <h3>{title}</h3>
            <p>{text}</p>
            <small>{shortDate(at)}</small>
          </li>
        ))}
      </ul>
      {bests.length > BESTS_AT_FIRST && (
        <Button kind="quiet" onClick={() => setAll(!all)}>
          {all ? "Fewer" : `All ${bests.length} bests`}
        </Button>
      )}
    </section>
  );
}
