/** The chase, seen from a car that keeps pace with the house. It is sized by its font. */

import type { ComponentChildren } from "preact";
import { classes } from "../../../ui/kit.ts";
import { Car } from "../../crossword/art/car.tsx";
import { guesses } from "../../crossword/wording.ts";
import type { Bulletin, SquadView } from "../protocol.ts";
import { Badge, squadStyle } from "../squads/badge.tsx";
import "./road.css";

export type Racer = Pick<SquadView, "id" | "name" | "status" | "score" | "spent">;

/** The least gap that fills the road, in points. */
const SHORTEST_ROAD = 40;

interface RoadProps<R extends Racer> {
  squads: readonly R[];
  house: number;
  bulletins?: readonly Bulletin[];
  /** What stands at the start of a lane. Without it the road is drawn small, for a phone's head. */
  label?(squad: R): ComponentChildren;
  /** The lane to pick out. */
  own?: string;
  /** How the chase ended, once it has. */
  ending?: "arrested" | "escaped";
}

export function behind(squad: Racer, house: number): number {
  return squad.status === "arrested" ? 0 : Math.max(0, house - squad.score);
}

export function progress(squad: Racer, house: number): string {
  return squad.status === "arrested"
    ? `Arrest in ${guesses(squad.spent)}`
    : `${behind(squad, house)} behind`;
}

export function Road<R extends Racer>(
  { squads, house, bulletins = [], label, own, ending }: RoadProps<R>,
) {
  const length = Math.max(SHORTEST_ROAD, ...squads.map((squad) => behind(squad, house)));
  const latest = (squad: string | null) => bulletins.filter((each) => each.squad === squad).pop();
  const laid = latest(null);
  return (
    <div class={classes("m-road", !label && "m-road-small", ending && `m-road-${ending}`)}>
      <ul class="m-lanes" aria-label="The race">
        {squads.map((squad) => {
          const along = 1 - behind(squad, house) / length;
          const news = latest(squad.id);
          return (
            <li
              key={squad.id}
              class={classes("m-lane", `m-lane-${squad.status}`, squad.id === own && "m-lane-own")}
              style={squadStyle(squad.id)}
            >
              <div class="m-lane-label">
                {label?.(squad) ?? (
                  <>
                    <Badge squad={squad.id} />
                    <span class="visually-hidden">{squad.name}</span>
                  </>
                )}
              </div>
              <div class="m-lane-road">
                <div
                  class={classes("m-racer", along > 0.5 && "m-racer-near")}
                  style={{ left: `${100 * along}%` }}
                >
                  <span key={news?.id} class={`m-racer-car m-racer-${news?.kind}`}>
                    <Car side="detectives" />
                    {!!news?.points && <i aria-hidden="true">+{news.points}</i>}
                  </span>
                  <b>{progress(squad, house)}</b>
                </div>
              </div>
            </li>
          );
        })}
      </ul>
      <div class="m-quarry" aria-hidden="true">
        <span key={laid?.id} class={classes("m-racer-car", laid && "m-racer-cracked")}>
          <Car side="mastermind" />
          {laid && <i>+{laid.points}</i>}
        </span>
        <b>{ending === "escaped" ? "Gone!" : "The house"}</b>
      </div>
    </div>
  );
}
