import { JoinBadge } from "../../../room/kit.ts";
import { classes } from "../../../ui/kit.ts";
import type { View } from "../protocol.ts";
import type { HuntSeat } from "../seat.ts";
import { Badge } from "../squads/badge.tsx";
import { Clock, LaneLabel } from "./gauges.tsx";
import { Hideouts } from "./hideouts.tsx";
import { Road } from "./road.tsx";
import "./screen.css";
import { aim, tell } from "./story.ts";

export function FullRoad({ view, own }: { view: View; own?: string }) {
  return (
    <Road
      squads={view.squads}
      house={view.house}
      bulletins={view.bulletins}
      ending={view.result?.ending}
      own={own}
      label={(squad) => <LaneLabel view={view} squad={squad} />}
    />
  );
}

/** The latest bulletins, the newest first. */
export function Radio({ view, most, brief }: { view: View; most: number; brief?: boolean }) {
  return (
    <ul class="m-radio" aria-label="News">
      {view.bulletins.slice(-most).reverse().map((bulletin) => (
        <li key={bulletin.id} class={`m-radio-${bulletin.kind}`}>
          {bulletin.squad && <Badge squad={bulletin.squad} />} {tell(view, bulletin, brief)}
        </li>
      ))}
    </ul>
  );
}

export function Aim({ view }: { view: View }) {
  const urgent = view.to_beat !== null || view.round === view.options.rounds;
  const text = aim(view);
  return <p key={text} class={classes("m-aim", urgent && "m-aim-urgent")}>{text}</p>;
}

/** The shared screen while the chase is on. */
export function RaceScreen({ seat }: { seat: HuntSeat }) {
  const view = seat.view.value;
  return (
    <div class="m-race">
      <header>
        <h1>
          Round {view.round} <small>of {view.options.rounds}</small>
        </h1>
        <Aim view={view} />
        <Clock seat={seat} />
      </header>
      <FullRoad view={view} />
      <Radio view={view} most={2} />
      <Hideouts view={view} />
      <JoinBadge seat={seat} />
    </div>
  );
}
