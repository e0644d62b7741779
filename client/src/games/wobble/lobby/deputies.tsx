/** Those with no seat: the deputies, in the order in which they will get one, and any who watch. */

import { Star } from "lucide";
import { isHost, PlayerList } from "../../../room/kit.ts";
import { Icon, PlayerName, useFit } from "../../../ui/kit.ts";
import type { PlayerView } from "../../../net/protocol.ts";
import type { View } from "../protocol.ts";
import { deputies, nextForASeat, type WobbleSeat } from "../seat.ts";
import "./deputies.css";

/** More than this and a phone lists them by name alone. The host manages them from the menu. */
const MOST_ROWS = 6;

export function onlookers({ watchers, deputies }: View): PlayerView[] {
  return watchers.filter(({ id }) => !deputies.includes(id));
}

function Heading({ view }: { view: View }) {
  const next = nextForASeat(view);
  return (
    <div class="w-deputies-head">
      <h2>
        <Icon of={Star} /> Deputies
      </h2>
      {next && (
        <p>
          Next for a seat: <PlayerName player={next} />
        </p>
      )}
    </div>
  );
}

/** With a `largest` size of type, it takes the largest at which every name fits. */
function Roll({ view, largest }: { view: View; largest?: number }) {
  const people = deputies(view);
  const list = useFit<HTMLUListElement>(largest, people.map(({ name }) => name).join());
  return (
    <ul ref={list} class="w-roll" aria-label="Deputies">
      {people.map((player) => (
        <li key={player.id}>
          <PlayerName player={player} avatar />
        </li>
      ))}
    </ul>
  );
}

export function DeputiesScreen({ view }: { view: View }) {
  if (view.deputies.length === 0) return null;
  return (
    <section class="w-deputies">
      <Heading view={view} />
      <Roll view={view} largest={32} />
    </section>
  );
}

export function DeputiesPhone({ seat }: { seat: WobbleSeat }) {
  const view = seat.view.value;
  if (view.deputies.length === 0) return null;
  return (
    <section class="w-deputies">
      <Heading view={view} />
      {isHost(seat) && view.deputies.length <= MOST_ROWS
        ? <PlayerList seat={seat} players={deputies(view)} />
        : <Roll view={view} />}
    </section>
  );
}
