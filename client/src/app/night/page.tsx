/** The page that a night leaves behind, for anyone who has its link. */

import { MoonStar } from "lucide";
import { fetchNight } from "../../net/api.ts";
import type { NightPage as Night } from "../../net/protocol.ts";
import { Honours, Showcase } from "../../room/night/finale/summary.tsx";
import { keptNights, ownLine } from "../../room/night/kept.ts";
import { StandingsList } from "../../room/night/standings.tsx";
import { day, extent, POINTS_RULE, shareText, verdict } from "../../room/night/wording.ts";
import { ShareButton } from "../../ui/controls/share.tsx";
import { Loading, Message, Page } from "../../ui/frames/page.tsx";
import { useLoad } from "../../ui/loading/load.ts";
import { Matches } from "./matches.tsx";
import "./page.css";

export default function NightPage({ rest: id }: { rest: string }) {
  const { value: night, problem, retry } = useLoad(() => fetchNight(id), id);
  if (night) return <Record night={night} />;
  if (!problem) return <Loading />;
  if (problem.code === "unknown_night" || problem.code === "unknown_route") {
    return (
      <Message
        icon={MoonStar}
        title="There’s no night at this link"
        text="Check that the whole link was copied. If you played, the night is listed on the home page of the phone that you used."
      />
    );
  }
  return (
    <Message icon={MoonStar} title="Can’t show this night" text={problem.message} onRetry={retry} />
  );
}

function Record({ night }: { night: Night }) {
  const { id, standings } = night;
  const kept = keptNights().find((each) => each.id === id);
  return (
    <Page title="The night" wide>
      <header class="night-head">
        <div>
          <h1>{day(night.ended_at)}</h1>
          <p class="soft">{extent(night)}</p>
        </div>
        <ShareButton label="Share" text={shareText(standings)} path={`night/${id}`} />
      </header>
      <Showcase title={verdict(standings)} standings={standings} />
      <section class="stack">
        <h2>Standings</h2>
        <StandingsList standings={standings} me={kept && ownLine(kept, standings)?.player} />
        <p class="soft">
          <small>{POINTS_RULE}</small>
        </p>
      </section>
      <Honours awards={night.awards} />
      <Matches night={night} />
    </Page>
  );
}
