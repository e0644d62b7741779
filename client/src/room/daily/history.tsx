import { CalendarDays, Check, X } from "lucide";
import type { ComponentChildren } from "preact";
import type { History, OwnGo } from "../../net/protocol.ts";
import { Awaited, classes, Icon, LinkButton, useLoad } from "../../ui/kit.ts";
import { fetchHistory } from "./api.ts";
import { goPath } from "./listing.ts";
import "./records.css";
import { type GoView, useDaily } from "./seat.ts";
import { dayName, daysAfter } from "./wording.ts";

type Named = Record<string, ComponentChildren>;

/** A row of big numbers, each under its name. */
export function Figures({ of }: { of: Named }) {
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

interface HistoryProps<Summary> {
  view: GoView;
  /** The daily's own figure, to go beside the usual ones. */
  figure(history: History & Summary): Named;
  chart(history: History & Summary): ComponentChildren;
}

/** This device's record at one daily, as seen from one go. */
export function OwnHistory<Summary>({ view, figure, chart }: HistoryProps<Summary>) {
  const { kind, date, number } = view;
  return (
    <Awaited of={useLoad(() => fetchHistory<Summary>(kind), kind)}>
      {(history) => (
        <div class="stack">
          <Figures
            of={{
              Played: history.played,
              ...figure(history),
              Streak: history.streak,
              "Best streak": history.best_streak,
            }}
          />
          {chart(history)}
          <ul class="d-past" aria-label="Your latest days">
            {history.goes.map((go) => <PastGo key={go.code} go={go} />)}
          </ul>
          {number > 1 && (
            <LinkButton icon={CalendarDays} href={`daily/${daysAfter(date, -1)}`}>
              Play earlier days
            </LinkButton>
          )}
        </div>
      )}
    </Awaited>
  );
}

interface SpreadProps {
  title: string;
  bars: readonly (readonly [label: string, goes: number])[];
  /** The label of the bar that holds the go in view. */
  current: string | false;
}

/** How many goes came out each way. */
export function Spread({ title, bars, current }: SpreadProps) {
  const most = Math.max(0, ...bars.map(([, goes]) => goes));
  return most === 0 ? null : (
    <section class="d-spread">
      <h3 class="eyebrow">{title}</h3>
      <dl>
        {bars.map(([label, goes]) => (
          <div key={label} class={classes(label === current && "d-spread-this")}>
            <dt>{label}</dt>
            <dd style={{ width: `${100 * goes / most}%` }}>{goes}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function PastGo({ go }: { go: OwnGo }) {
  const { won, outcome } = useDaily(go.kind).tell(go.result);
  return (
    <li>
      <a href={goPath(go)} class={won ? "d-past-won" : "d-past-lost"}>
        <Icon of={won ? Check : X} />
        <b>{dayName(go.date, "short")}</b>
        <span class="soft">{outcome}{!go.ranked && " · practice"}</span>
      </a>
    </li>
  );
}
