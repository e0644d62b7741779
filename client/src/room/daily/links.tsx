/** Today's puzzles as links, with their ticks: for the home page, the join screen and the ? sheet. */

import { CircleCheck, CirclePlay } from "lucide";
import type { Dailies } from "../../net/protocol.ts";
import { Icon } from "../../ui/art/icon.tsx";
import { useLoad } from "../../ui/loading/load.ts";
import { useCatalogue } from "../catalogue.ts";
import { fetchDailies } from "./api.ts";
import "./links.css";
import { type Daily, mainGo, puzzlePath } from "./listing.ts";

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
  return (
    <>
      {useCatalogue().dailies.map((daily) => (
        <DailyLink key={daily.kind} daily={daily} dailies={dailies} />
      ))}
    </>
  );
}

export function DailyLink({ daily, dailies }: { daily: Daily; dailies: Dailies | undefined }) {
  const go = dailies && mainGo(dailies, daily.kind);
  const outcome = go?.result ? daily.tell(go.result).outcome : null;
  return (
    <a class="menu-item d-link" href={puzzlePath(daily.kind)}>
      <daily.Art />
      <span>
        {daily.title}
        <small>{outcome ?? (go ? "Carry on" : `Today’s puzzle · ${daily.minutes} min`)}</small>
      </span>
      {go && (
        <b class={outcome ? "d-tick" : "d-tick d-tick-begun"}>
          <Icon of={outcome ? CircleCheck : CirclePlay} label={outcome ? "Done" : "Begun"} />
        </b>
      )}
    </a>
  );
}
