import { Votes } from "../../../room/kit.ts";
import { PlayerName, TileWord, useFit } from "../../../ui/kit.ts";
import { Car } from "../../crossword/art/car.tsx";
import { JoinCard } from "../../crossword/lobby/join-card.tsx";
import type { SquadView, View } from "../protocol.ts";
import { crewOf, type HuntSeat } from "../seat.ts";
import { SquadName, squadStyle } from "../squads/badge.tsx";
import "./screen.css";
import { obstacle, STORY, summary } from "./wording.ts";

/** In pixels, by the number of squads. */
const LARGEST_NAMES: Record<number, number> = { 2: 44, 3: 38, 4: 30 };

export function LobbyScreen({ seat }: { seat: HuntSeat }) {
  const view = seat.view.value;
  const { watchers } = view;
  return (
    <div class="m-lobby-screen">
      <h1>
        <TileWord word="MANHUNT" />
      </h1>
      <p class="m-story">{STORY}</p>
      <div class="m-garages">
        {view.squads.map((squad) => <Garage key={squad.id} view={view} squad={squad} />)}
      </div>
      <footer>
        <p class="soft">
          {summary(view.options)}
          {watchers.length > 0 && ` · ${watchers.length} watching`}
        </p>
        <Votes seat={seat} />
      </footer>
      <JoinCard seat={seat} obstacle={obstacle(view)} />
    </div>
  );
}

function Garage({ view, squad }: { view: View; squad: SquadView }) {
  const crew = crewOf(view, squad.id);
  const list = useFit<HTMLUListElement>(LARGEST_NAMES[view.squads.length], crew.length);
  return (
    <section class="m-garage" style={squadStyle(squad.id)}>
      <Car side="detectives" />
      <h2>
        <SquadName squad={squad} />
      </h2>
      <ul ref={list}>
        {crew.map((player) => (
          <li key={player.id}>
            <PlayerName player={player} avatar />
          </li>
        ))}
        {crew.length === 0 && <li class="soft">Recruiting…</li>}
      </ul>
    </section>
  );
}
