import { Dumbbell, Users } from "lucide";
import { drillPath } from "../../games/letters-numbers/practice/listing.ts";
import { DailyLinks } from "../../room/daily/links.tsx";
import { LinkButton } from "../../ui/kit.ts";

/** The page of a record with nothing in it yet. */
export function Invitation() {
  return (
    <>
      <section class="card stack record-invitation">
        <svg class="record-sketch" viewBox="0 0 320 96" aria-hidden="true">
          <path d="M16 80L76 58L128 68L188 38L236 46L296 20" />
          <circle cx="16" cy="80" r="7" />
          <polygon points="296,3 301,14 313,15 304,23 307,35 296,29 285,35 288,23 279,15 291,14" />
        </svg>
        <h1>Your record starts here</h1>
        <p class="soft">
          Every game that you finish on this device is written up: your nights, your streaks, your
          longest word, and a chart of how near you come to perfect play.
        </p>
        <div class="record-actions">
          <LinkButton kind="primary" icon={Dumbbell} href={drillPath("letters")}>
            Try a letters round
          </LinkButton>
          <LinkButton icon={Users} href="./">Start a game</LinkButton>
        </div>
      </section>
      <section class="stack">
        <h2>Begin a streak today</h2>
        <div class="d-own-list">
          <DailyLinks />
        </div>
      </section>
    </>
  );
}
