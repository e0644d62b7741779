/** The page before a go: a name and one tap, with fair warning if it will be practice. */

import { CalendarDays, Flame, Info, KeyRound, Timer, Users } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { asProblem } from "../../net/api.ts";
import type { Dailies, OwnGo, Problem } from "../../net/protocol.ts";
import { useCatalogue } from "../../room/catalogue.ts";
import { fetchDailies, startGo } from "../../room/daily/api.ts";
import "../../room/daily/daily.css";
import { type Daily, standing } from "../../room/daily/listing.ts";
import { dayName } from "../../room/daily/wording.ts";
import { NameField, playerName } from "../../room/entering/name-field.tsx";
import { WayBack } from "../../room/entering/way-back.tsx";
import { Page } from "../../ui/frames/page.tsx";
import { Button, Icon, LinkButton, Refusal } from "../../ui/kit.ts";
import { ClaimDialog } from "../record/keeping/claim.tsx";
import "./pages.css";

interface CoverProps {
  daily: Daily;
  dailies: Dailies;
  /** Left out for whichever day it is when the go begins. */
  date?: string;
  onStarted(go: OwnGo): void;
}

export function Cover(props: CoverProps) {
  const { daily, dailies } = props;
  const { title, pitch } = daily;
  const catalogue = useCatalogue();
  useEffect(() => catalogue.preload(daily.game), []);
  return (
    <Page title={title}>
      <section class="poster">
        <daily.Art />
        <div class="poster-body">
          <p class="eyebrow">No. {dailies.number} · {dayName(dailies.date)}</p>
          <h1>{title}</h1>
          <p class="soft">{pitch}</p>
          <Facts daily={daily} dailies={dailies} />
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

export function Facts({ daily, dailies }: { daily: Daily; dailies: Dailies }) {
  const { players, streak } = standing(dailies, daily.kind);
  return (
    <ul class="d-facts">
      <li>
        <Icon of={Timer} /> {daily.minutes} min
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

function whyPractice(dailies: Dailies, kind: string): string | null {
  if (standing(dailies, kind).ranked) return null;
  if (dailies.date !== dailies.today) return "Earlier days are practice, and are not ranked.";
  return dailies.name_is_taken
    ? "That name belongs to another device, so this go would be practice. Pick another name, " +
      "or get it back if it is yours."
    : "You have had today’s first go, so this one is practice.";
}

function StartForm({ daily: { kind }, dailies, date, onStarted }: CoverProps) {
  const [name, setName] = useState(dailies.name ?? playerName.peek());
  const [known, setKnown] = useState(dailies);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Problem | null>(null);
  const [claiming, setClaiming] = useState(false);
  const warning = whyPractice(known, kind);

  // Enter can come twice, and the second must not accept practice that nobody has yet read of.
  const surprising = known.name_is_taken;

  async function start(forPractice: boolean) {
    if (busy) return;
    setBusy(true);
    setProblem(null);
    try {
      const latest = await fetchDailies({ date, name });
      const { ranked, unfinished } = standing(latest, kind);
      // An earlier tap may have begun it, and lost the answer. Else it must be what was promised.
      if (unfinished && !ranked && !latest.name_is_taken) onStarted(unfinished);
      else if (ranked || forPractice) onStarted(await startGo(kind, name, date));
      else setKnown(latest);
    } catch (error) {
      setProblem(asProblem(error));
    }
    setBusy(false);
  }

  function submit(event: Event) {
    event.preventDefault();
    start(warning !== null && !surprising);
  }

  return (
    <>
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
        {known.name_is_taken && (
          <Button icon={KeyRound} onClick={() => setClaiming(true)}>That’s me</Button>
        )}
        <Button
          type={surprising ? "button" : "submit"}
          kind={surprising ? "plain" : "primary"}
          size="large"
          means={warning ? "practice" : "play"}
          onClick={() => surprising && start(true)}
        >
          {busy ? "Laying the tiles…" : warning ? "Play for practice" : "Play"}
        </Button>
        {!warning && (
          <p class="d-small">Your first go is the one that counts. The clock starts when you do.</p>
        )}
      </form>
      {claiming && <ClaimDialog name={name} onClose={() => setClaiming(false)} />}
    </>
  );
}
