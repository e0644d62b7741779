/** All that has been played, the latest first, by day and by night. */

import { ChevronRight, Clapperboard, Dumbbell, Trophy } from "lucide";
import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { DRILLS } from "../../games/letters-numbers/practice/listing.ts";
import type { MatchEntry, RecordPage } from "../../net/protocol.ts";
import { dayName } from "../../room/daily/wording.ts";
import { day, ordinal } from "../../room/night/wording.ts";
import { Button, classes, count, Icon, LinkButton, Refusal } from "../../ui/kit.ts";
import { CATALOGUE } from "../registry.ts";
import { fetchRecord } from "./api.ts";
import { useRequest } from "../../ui/loading/requesting.ts";
import "./history.css";
import { runs } from "./runs.ts";

type Entry = RecordPage["entries"][number];

export function History({ first }: { first: RecordPage }) {
  const [{ entries, earlier }, setShown] = useState(first);
  const more = useRequest();
  const showEarlier = () =>
    more.run(fetchRecord({ before: earlier }), (page) => {
      setShown({ ...page, entries: [...entries, ...page.entries] });
    });
  return (
    <section class="stack" aria-label="What you have played">
      <h2>What you have played</h2>
      {runs(entries, ({ at }) => new Date(at).toDateString()).map((ofDay) => (
        <div key={ofDay[0].at} class="stack record-day">
          <h3 class="eyebrow">{day(ofDay[0].at)}</h3>
          {runs(ofDay, nightOf).map((run, index) => <Run key={index} entries={run} />)}
        </div>
      ))}
      {earlier > 0 && <Button onClick={showEarlier}>Show earlier</Button>}
      <Refusal problem={more.problem} />
    </section>
  );
}

function nightOf(entry: Entry): string | null {
  return entry.type === "match" ? entry.night : null;
}

function Run({ entries }: { entries: [Entry, ...Entry[]] }) {
  const night = nightOf(entries[0]);
  return (
    <div class="record-run">
      {night && (
        <a class="record-night" href={`night/${night}`}>
          <Icon of={Trophy} /> <b>The night’s standings and awards</b> <Icon of={ChevronRight} />
        </a>
      )}
      <ul>
        {entries.map((entry, index) => <Line key={index} {...told(entry)} />)}
      </ul>
    </div>
  );
}

interface LineProps {
  Art?: ComponentType;
  title: string;
  outcome: string;
  won?: boolean;
  detail?: string;
  replay?: string | null;
}

function Line({ Art = Weights, title, outcome, won, detail, replay }: LineProps) {
  return (
    <li>
      <Art />
      <p>
        <strong>{title}</strong>{" "}
        <small>
          <b class={classes(won && "record-won")}>{outcome}</b>
          {detail && ` · ${detail}`}
        </small>
      </p>
      {replay && (
        <LinkButton kind="quiet" class="button-round" icon={Clapperboard} href={`replay/${replay}`}>
          <span class="visually-hidden">Replay of {title}</span>
        </LinkButton>
      )}
    </li>
  );
}

function Weights() {
  return (
    <span class="poster-art record-weights">
      <Icon of={Dumbbell} />
    </span>
  );
}

function told(entry: Entry): LineProps {
  switch (entry.type) {
    case "match":
      return {
        Art: CATALOGUE.poster(entry.game)?.Art,
        title: CATALOGUE.title(entry.game),
        replay: entry.replay,
        ...placed(entry),
      };
    case "daily": {
      const daily = CATALOGUE.daily(entry.kind)!;
      const { outcome, won } = daily.tell(entry.result);
      const detail = entry.ranked ? "daily" : `practice, ${dayName(entry.date, "short")}`;
      return { Art: daily.Art, title: daily.title, outcome, won, detail, replay: entry.replay };
    }
    case "drill":
      return {
        title: `${DRILLS.find(({ value }) => value === entry.kind)?.label} practice`,
        outcome: `${entry.points} of ${count(entry.maximum, "point")}`,
        detail: count(entry.rounds, "round"),
      };
  }
}

function placed({ placing, players }: MatchEntry): Pick<LineProps, "outcome" | "won" | "detail"> {
  if (!placing) return { outcome: "Left before the end" };
  const { won, rank, side, score, maximum } = placing;
  const loss = side ? "Lost" : `${ordinal(rank)} of ${players}`;
  const points = maximum ? `${score} of ${count(maximum, "point")}` : count(score, "point");
  return { outcome: won ? "Won" : loss, won, detail: side ? `${points} · ${side}` : points };
}
