/** Today's puzzles as links, with their ticks: for the home page, the join screen and the ? sheet. */

import { CircleCheck, CirclePlay } from "lucide";
import type { Dailies } from "../../net/protocol.ts";
import { Icon } from "../../ui/art/icon.tsx";
import { useLoad } from "../../ui/loading/load.ts";
import { fetchDailies } from "./api.ts";
import "./links.css";
import { PuzzleArt } from "./poster.tsx";
import { type Kind, KINDS, puzzlePath, PUZZLES, standing } from "./puzzles.ts";
import { outcome } from "./wording.ts";

export function OnYourOwn() {
  return (
    <section class="d-own">
      <h2>
        <a href="daily">Or play on your own today</a>
      </h2>
      <div class="d-own-list">
        <DailyLinks />
      </div>
    </section>
  );
}

/** The links work at once. The ticks follow, if the server answers. */
export function DailyLinks() {
  const { value: dailies } = useLoad(fetchDailies, null);
  return <>{KINDS.map((kind) => <DailyLink key={kind} kind={kind} dailies={dailies} />)}</>;
}

export function DailyLink({ kind, dailies }: { kind: Kind; dailies: Dailies | undefined }) {
  const { title, minutes } = PUZZLES[kind];
  const { finished, unfinished } = dailies ? standing(dailies, kind) : {};
  const untouched = `Today’s puzzle · ${minutes} min`;
  return (
    <a class="menu-item d-link" href={puzzlePath(kind)}>
      <PuzzleArt kind={kind} />
      <span>
        {title}
        <small>
          {finished?.result ? outcome(finished.result) : unfinished ? "Carry on" : untouched}
        </small>
      </span>
      {(finished || unfinished) && (
        <b class={finished ? "d-tick" : "d-tick d-tick-begun"}>
          <Icon of={finished ? CircleCheck : CirclePlay} label={finished ? "Done" : "Begun"} />
        </b>
      )}
    </a>
  );
}
