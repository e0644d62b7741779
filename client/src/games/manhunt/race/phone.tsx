/** A phone while the chase is on: at the squad's desk, or looking on. */

import { useAction } from "../../../room/kit.ts";
import { Refusal } from "../../../ui/kit.ts";
import { Lenses } from "../../crossword/chase/status.tsx";
import type { CrosswordSeat } from "../../crossword/crossword.ts";
import { Desk } from "../../crossword/desk/desk.tsx";
import { Pass } from "../../crossword/desk/pass.tsx";
import { guesses } from "../../crossword/wording.ts";
import type { SquadView } from "../protocol.ts";
import type { HuntSeat } from "../seat.ts";
import { squadStyle } from "../squads/badge.tsx";
import "./phone.css";
import { Road } from "./road.tsx";
import { Aim, FullRoad, Radio } from "./screen.tsx";
import { orders } from "./story.ts";

export function SquadDesk({ seat, squad }: { seat: HuntSeat; squad: SquadView }) {
  const view = seat.view.value;
  const action = useAction(seat);
  const head = (
    <div class="m-head" style={squadStyle(squad.id)}>
      <Road squads={view.squads} house={view.house} bulletins={view.bulletins} own={squad.id} />
      <p>
        <Lenses left={squad.guesses_left} of={view.options.guesses} />
        <strong>{orders(view, squad)}</strong>
        <span class="soft">{squad.spent} used</span>
      </p>
      <Radio view={view} most={1} brief />
    </div>
  );
  return (
    <>
      <Refusal problem={action.problem} />
      <Desk
        // A member of a squad is sent the fields of its crossword beside those of the race.
        seat={seat as CrosswordSeat & HuntSeat}
        head={head}
        tools={
          <Pass allowed={squad.guesses_left > 0} onPass={() => action.send({ type: "pass" })}>
            The {squad.name} give up {guesses(squad.guesses_left)}, which still count as used.
          </Pass>
        }
      />
    </>
  );
}

/** For a watcher, and for a squad whose own chase is over. */
export function Onlooker({ seat, squad }: { seat: HuntSeat; squad: SquadView | undefined }) {
  const view = seat.view.value;
  const barred = view.seen_secrets.some((id) => id === seat.me);
  return (
    <div class="m-onlooker" tabIndex={0} role="group" aria-label="The chase">
      {squad && <h2>{squad.status === "arrested" ? "You got them!" : "Beaten to it"}</h2>}
      {barred && <p>You have seen two squads’ letters, so you can only watch this game.</p>}
      <Aim view={view} />
      <FullRoad view={view} own={squad?.id} />
      <Radio view={view} most={6} />
    </div>
  );
}
