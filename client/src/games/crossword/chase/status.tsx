/** The parts of a chase's status that every game shows alike. */

import { Search, Siren } from "lucide";
import { classes, Icon } from "../../../ui/kit.ts";
import { guesses } from "../wording.ts";
import "./status.css";

/** A lens for each of the round's guesses, faded once it is spent. */
export function Lenses({ left, of }: { left: number; of: number }) {
  return (
    <span class="w-lenses" role="img" aria-label={`${guesses(left)} left this round`}>
      {Array.from(
        { length: Math.max(of, left) },
        (_, index) => (
          <span key={index} class={classes(index >= left && "w-lens-spent")}>
            <Icon of={Search} />
          </span>
        ),
      )}
    </span>
  );
}

export function LastRound() {
  return (
    <strong class="w-last-round">
      <Icon of={Siren} /> Last round
    </strong>
  );
}
