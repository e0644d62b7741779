/** The finale on the shared screen: a ceremony, which settles into a picture of the whole night. */

import { useEffect } from "preact/hooks";
import type { Award, NightView } from "../../../net/protocol.ts";
import { Announce } from "../../../ui/announce.tsx";
import { Confetti } from "../../../ui/art/confetti.tsx";
import { Qr } from "../../../ui/art/qr.tsx";
import { classes } from "../../../ui/classes.ts";
import { usePage } from "../../../ui/frames/paging.ts";
import { useLink } from "../../../ui/loading/link.ts";
import { useSound } from "../../../ui/sound/effects.ts";
import type { TableSeat, TableView } from "../../game.ts";
import { unnamed } from "../places.ts";
import { StandingRow } from "../standings.tsx";
import { extent } from "../wording.ts";
import { AwardCard, AwardList } from "./awards.tsx";
import { type Beat, bestShown, runningOrder, useCeremony } from "./ceremony.ts";
import { announcement, headline } from "./compere.ts";
import { Podium } from "./podium.tsx";
import "./screen.css";
import { Theatre } from "./theatre.tsx";

const MOST_AWARDS = 14;
/** How many the floor holds of a list, beside the other list and without it. */
const MOST_SHARING = 6;
const MOST_ALONE = 12;

export function FinaleScreen({ seat, fresh }: { seat: TableSeat; fresh: boolean }) {
  const view = seat.view.value;
  const { standings } = view.night;
  const awards = view.night.awards ?? [];
  const { beat, index, past, performed } = useCeremony(runningOrder(standings, awards), fresh);
  const crowned = bestShown(beat) === 1;
  const title = headline(beat, standings);
  const play = useSound();
  useEffect(() => {
    if (beat.is !== "settled") play(soundOf(beat));
  }, [index]);

  return (
    <div class={`finale finale-at-${beat.is}`}>
      <Theatre lit={crowned} />
      <div class="finale-centre">
        <h1 key={title} style={{ "--letters": title.length }}>{title}</h1>
        <Podium standings={standings} best={bestShown(beat)} />
      </div>
      <Wings
        awards={past.flatMap((each) => each.is === "award" ? each.award : [])}
        due={awards.filter(({ title }) => title).length}
      />
      {beat.is === "award" && (
        <div key={index} class="finale-spot">
          <AwardCard award={beat.award} />
        </div>
      )}
      {beat.is === "mentions" && (
        <div
          key={index}
          class="finale-spot finale-roll card"
          style={{ "--mentions": beat.mentions.length }}
        >
          <h2>And let’s hear it for…</h2>
          <AwardList awards={beat.mentions} label="Mentions" />
        </div>
      )}
      <div class="finale-floor">
        {beat.is === "settled" && (
          <>
            <Keepsake night={view.night} />
            <EveryoneElse view={view} mentions={awards.filter(({ title }) => !title)} />
          </>
        )}
      </div>
      {performed && crowned && <Confetti pieces={140} />}
      <Announce text={announcement(beat, standings)} />
    </div>
  );
}

function soundOf(beat: Beat) {
  if (beat.is === "suspense") return beat.rank === 1 ? "longRoll" : "roll";
  if (beat.is === "step") return beat.rank === 1 ? "fanfare" : "success";
  return beat.is === "award" ? "box" : "join";
}

/** The awards given so far, hung by turns on each side of the podium. More are `due` in all. */
function Wings({ awards, due }: { awards: readonly Award[]; due: number }) {
  const { shown } = usePage(awards, MOST_AWARDS);
  const rows = Math.ceil(Math.min(due, MOST_AWARDS) / 2);
  return (
    <div
      class={classes("finale-wings", rows > 4 && "finale-wings-full")}
      style={{ "--rows": rows }}
    >
      <AwardList awards={shown} label="Awards" />
    </div>
  );
}

/** The rest of the standings, and the mentions. A crowd takes turns. */
function EveryoneElse({ view, mentions }: { view: TableView; mentions: readonly Award[] }) {
  const { standings } = view.night;
  const lines = usePage(unnamed(standings), mentions.length ? MOST_SHARING : MOST_ALONE);
  const mentioned = usePage(mentions, MOST_SHARING);
  return (
    <>
      {lines.shown.length > 0 && (
        <ol key={`lines ${lines.turns}`} class="finale-runners-up" aria-label="Standings">
          {lines.shown.map((line) => (
            <StandingRow key={line.player} line={line} most={standings[0]!.points} room={view} />
          ))}
        </ol>
      )}
      <AwardList key={mentioned.turns} awards={mentioned.shown} label="Mentions" />
    </>
  );
}

function Keepsake({ night }: { night: NightView }) {
  const path = `night/${night.id}`;
  const link = useLink(path);
  return (
    <a class="finale-keepsake" href={path}>
      {link?.qr !== null && <Qr code={link?.qr} label="QR code" />}
      <span>
        <strong>Take the night home</strong> Every result and replay <small>{extent(night)}</small>
      </span>
    </a>
  );
}
