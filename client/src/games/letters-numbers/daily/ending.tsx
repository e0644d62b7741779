/** The end of a go: its score, its five rounds, and how it ranks. */

import { Check, Minus, Star } from "lucide";
import type { Seat } from "../../../net/seat.ts";
import { Actions, Details, Score, UpNext, useEnding } from "../../../room/daily/ending.tsx";
import { OwnHistory, Spread } from "../../../room/daily/history.tsx";
import { Confetti, Icon } from "../../../ui/kit.ts";
import { Interlude } from "../layouts/interlude.tsx";
import { KINDS } from "../wording.ts";
import "./ending.css";
import type { GameProtocol, Scores, View } from "./protocol.ts";
import { Rounds } from "./rounds.tsx";
import { grade } from "./share.ts";

/** By the least share of the maximum that earns each. */
const PRAISE = [
  [100, "A perfect game!"],
  [80, "Brilliant!"],
  [60, "Well played!"],
  [30, "Not bad at all"],
  [0, "There’s always tomorrow"],
] as const;

const GRADES = {
  best: { icon: Star, label: "The best there was" },
  scored: { icon: Check, label: "Scored" },
  missed: { icon: Minus, label: "Missed" },
};

const BAND = 10;

export function EndingPhone({ seat }: { seat: Seat<GameProtocol> }) {
  const view = seat.view.value;
  const ending = useEnding(seat);
  const { score, maximum, share } = view.standings[0]!;
  return (
    <Interlude
      label="The result"
      lead={
        <>
          {share >= 60 && <Confetti />}
          <header class="ln-day-verdict">
            <h2 class="ln-headline ln-headline-final">
              {PRAISE.find(([least]) => share >= least)![1]}
            </h2>
            <p class="soft">You scored {score} of a possible {maximum}.</p>
          </header>
          <Grades view={view} />
          <Score ending={ending} />
        </>
      }
      actions={seat.live && <Actions ending={ending} />}
    >
      <Details
        ending={ending}
        pages={{ Rounds: <Rounds recap={view.recap} /> }}
        history={<History view={view} />}
      />
      <UpNext ending={ending} />
    </Interlude>
  );
}

function Grades({ view }: { view: View }) {
  return (
    <ol class="ln-grades" aria-label="Your rounds">
      {view.recap.map((round) => {
        const { icon, label } = GRADES[grade(round)];
        return (
          <li
            key={round.number}
            class={`ln-grade-${grade(round)}`}
            style={{ "--nth": round.number }}
          >
            <small>{KINDS[round.kind]}</small>
            <strong>{round.answers[0]?.points}</strong>
            <Icon of={icon} label={label} />
          </li>
        );
      })}
    </ol>
  );
}

function History({ view }: { view: View }) {
  return (
    <OwnHistory<Scores>
      view={view}
      figure={({ played, goes_by_score }) => ({
        "Top score": played ? Math.max(...Object.keys(goes_by_score).map(Number)) : "–",
      })}
      chart={(scores) => (
        <Spread
          title="Days by score"
          bars={byBand(scores)}
          current={view.ranked && band(view.result!.score)}
        />
      )}
    />
  );
}

function band(score: number): string {
  const least = score - score % BAND;
  return `${least}–${least + BAND - 1}`;
}

function byBand({ goes_by_score }: Scores): [string, number][] {
  const bands = new Map<string, number>();
  for (const [score, goes] of Object.entries(goes_by_score)) {
    const label = band(Number(score));
    bands.set(label, (bands.get(label) ?? 0) + goes);
  }
  return [...bands];
}
