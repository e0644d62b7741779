/** The page before a go: a name and one tap, with fair warning if it will be practice. */

import { CalendarDays, Flame, Info, Timer, Users } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { asProblem } from "../../../net/api.ts";
import type { Dailies, OwnGo, Problem } from "../../../net/protocol.ts";
import { useCatalogue } from "../../../room/catalogue.ts";
import { NameField, playerName } from "../../../room/entering/name-field.tsx";
import { WayBack } from "../../../room/entering/way-back.tsx";
import { Page } from "../../../ui/frames/page.tsx";
import { Button, Icon, LinkButton, Refusal } from "../../../ui/kit.ts";
import { fetchDailies, startGo } from "../api.ts";
import { PuzzleArt } from "../poster.tsx";
import { type Kind, PUZZLES, standing } from "../puzzles.ts";
import { dayName } from "../wording.ts";
import "./pages.css";

interface CoverProps {
  kind: Kind;
  dailies: Dailies;
  /** Left out for whichever day it is when the go begins. */
  date?: string;
  onStarted(go: OwnGo): void;
}

export function Cover(props: CoverProps) {
  const { kind, dailies } = props;
  const { title, pitch } = PUZZLES[kind];
  const catalogue = useCatalogue();
  useEffect(() => catalogue.preload("daily"), []);
  return (
    <Page title={title}>
      <section class="poster">
        <PuzzleArt kind={kind} />
        <div class="poster-body">
          <p class="eyebrow">No. {dailies.number} · {dayName(dailies.date)}</p>
          <h1>{title}</h1>
          <p class="soft">{pitch}</p>
          <Facts kind={kind} dailies={dailies} />
          <StartForm {...props} />
        </div>
      </section>
      <div class="stack">
        <WayBack />
        <LinkButton kind="quiet" icon={CalendarDays} href="daily">All the dailies</LinkButton>
      </div>
    </Page>
  );
}

export function Facts({ kind, dailies }: { kind: Kind; dailies: Dailies }) {
  const { players, streak } = standing(dailies, kind);
  return (
    <ul class="d-facts">
      <li>
        <Icon of={Timer} /> {PUZZLES[kind].minutes} min
      </li>
      {players > 0 && (
        <li>
          <Icon of={Users} /> {players} played
        </li>
      )}
      {streak > 0 && (
        <li class="d-streak">
          <Icon of={Flame} /> {streak}-day streak
        </li>
      )}
    </ul>
  );
}

function whyPractice(dailies: Dailies, kind: Kind): string | null {
  if (standing(dailies, kind).ranked) return null;
  if (dailies.date !== dailies.today) return "Earlier days are practice, and are not ranked.";
  return dailies.name_is_taken
    ? "That name belongs to another device, so this go would be practice. Pick another name, " +
      "or if it is yours, choose Move to another device there."
    : "You have had today’s first go, so this one is practice.";
}

function StartForm({ kind, dailies, date, onStarted }: CoverProps) {
  const [name, setName] = useState(dailies.name ?? playerName.peek());
  const [known, setKnown] = useState(dailies);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Problem | null>(null);
  const warning = whyPractice(known, kind);

  async function submit(event: Event) {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setProblem(null);
    try {
      const latest = await fetchDailies({ date, name });
      setKnown(latest);
      // The go begins only if it is what the button promised.
      if (!warning === !whyPractice(latest, kind)) onStarted(await startGo(kind, name, date));
    } catch (error) {
      setProblem(asProblem(error));
    }
    setBusy(false);
  }

  return (
    <form class="join-form" onSubmit={submit}>
      <NameField
        name={name}
        onChange={(typed) => {
          setName(typed);
          setKnown(dailies);
        }}
        readOnly={busy}
      />
      <Refusal problem={problem} />
      {warning && (
        <p class="d-note" role="alert">
          <Icon of={Info} /> {warning}
        </p>
      )}
      <Button type="submit" kind="primary" size="large">
        {busy ? "Laying the tiles…" : warning ? "Play for practice" : "Play"}
      </Button>
      {!warning && (
        <p class="d-small">Your first go is the one that counts. The clock starts when you do.</p>
      )}
    </form>
  );
}
