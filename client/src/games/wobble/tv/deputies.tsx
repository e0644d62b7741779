import { classes, PlayerName, playerStyle, useFit } from "../../../ui/kit.ts";
import type { View } from "../protocol.ts";
import "./deputies.css";

/** About how many letters of names fill a row, and the room between two names. */
const ROW = 120;
const BETWEEN = 2.5;
const MOST_ROWS = 4;

/** In the order in which they came, so that nobody's name moves about. */
function deputiesOf(view: View) {
  return view.watchers.filter(({ id }) => view.deputies.includes(id));
}

/** How many rows their names are given. */
export function deputyRows(view: View): number {
  const letters = deputiesOf(view).reduce((sum, { name }) => sum + name.length + BETWEEN, 0);
  return Math.min(MOST_ROWS, Math.ceil(letters / ROW));
}

/** Every deputy's name along the foot of the screen. It lights up while they have a tip in. */
export function Deputies({ view }: { view: View }) {
  const deputies = deputiesOf(view);
  const names = useFit<HTMLUListElement>(26, deputies.map(({ name }) => name).join());
  return (
    <section class="w-deputy-strip">
      <h2>{deputies.length > 1 ? "Deputies" : "Deputy"}</h2>
      <ul ref={names}>
        {deputies.map((deputy) => (
          <li
            key={deputy.id}
            class={classes(
              view.tips.some(({ player }) => player === deputy.id) && "w-deputy-tipping",
              !deputy.connected && "w-deputy-away",
            )}
            style={playerStyle(deputy)}
          >
            <PlayerName player={deputy} />
          </li>
        ))}
      </ul>
    </section>
  );
}
