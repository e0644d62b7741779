/** The finale on a phone. It fills its podium in time with the shared screen, and spoils nothing. */

import { Play, ScrollText } from "lucide";
import { Announce } from "../../../ui/announce.tsx";
import { Confetti } from "../../../ui/art/confetti.tsx";
import { Button, LinkButton } from "../../../ui/controls/button.tsx";
import { Refusal } from "../../../ui/controls/refusal.tsx";
import { ShareButton } from "../../../ui/controls/share.tsx";
import { count } from "../../../ui/wording.ts";
import { useAction } from "../../action.ts";
import { isHost, type TableSeat } from "../../game.ts";
import { PhoneFrame } from "../../phone/frame.tsx";
import { lineOf } from "../places.ts";
import { StandingsList } from "../standings.tsx";
import { placeAmong, shareText } from "../wording.ts";
import { AwardList } from "./awards.tsx";
import { bestShown, runningOrder, useCeremony } from "./ceremony.ts";
import { announcement, headline } from "./compere.ts";
import "./phone.css";
import { Honours, Showcase } from "./summary.tsx";

export function FinalePhone({ seat, fresh }: { seat: TableSeat; fresh: boolean }) {
  const view = seat.view.value;
  const { id, standings } = view.night;
  const { beat, performed } = useCeremony(runningOrder(standings, []), fresh);
  const crowned = bestShown(beat) === 1;
  const action = useAction(seat);
  return (
    <PhoneFrame seat={seat} title="The finale">
      <div class="finale-page" tabIndex={0} role="group" aria-label="The night’s results">
        <div class="stack">
          <Showcase
            title={headline(beat, standings)}
            standings={standings}
            best={bestShown(beat)}
          />
          {crowned && <OwnNight seat={seat} />}
        </div>
        {crowned && (
          <div class="stack">
            <h2>Standings</h2>
            <StandingsList standings={standings} me={seat.me} room={view} />
            <Honours awards={view.night.awards ?? []} />
            <LinkButton icon={ScrollText} href={`night/${id}`}>Every result and replay</LinkButton>
          </div>
        )}
      </div>
      <div class="finale-actions">
        <Refusal problem={action.problem} />
        {isHost(seat) && (
          <Button
            icon={Play}
            onClick={() => action.send({ type: "finish_night", finished: false })}
          >
            Keep playing
          </Button>
        )}
        <ShareButton
          kind="primary"
          label="Share"
          text={shareText(standings)}
          path={`night/${id}`}
        />
      </div>
      {performed && crowned && <Confetti />}
      <Announce text={announcement(beat, standings)} />
    </PhoneFrame>
  );
}

function OwnNight({ seat }: { seat: TableSeat }) {
  const { standings, awards } = seat.view.value.night;
  const own = lineOf(standings, seat.me);
  if (!own) return null;
  return (
    <section class="finale-own" aria-label="Your night">
      <p>
        <strong>
          {standings.length > 1
            ? `You came ${placeAmong(standings, own).toLowerCase()}`
            : "Your night"}
        </strong>{" "}
        <span class="soft">{count(own.points, "point")}</span>
      </p>
      <AwardList awards={awards?.filter(({ player }) => player === seat.me) ?? []} label="Yours" />
    </section>
  );
}
