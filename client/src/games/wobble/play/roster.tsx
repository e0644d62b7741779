import { VenetianMask } from "lucide";
import { classes, Icon, PlayerName } from "../../../ui/kit.ts";
import type { View } from "../protocol.ts";
import { detectives } from "../seat.ts";

/** The people with seats, in a line, with whoever has the go picked out. */
export function Roster({ view }: { view: View }) {
  const mastermind = view.players.find(({ id }) => id === view.chair.holder);
  return (
    <ul class="w-roster" aria-label="Players">
      {mastermind && (
        <li class="w-roster-mastermind">
          <Icon of={VenetianMask} label="Mastermind" />
          <PlayerName player={mastermind} />
        </li>
      )}
      {detectives(view).map((player) => (
        <li key={player.id} class={classes(player.id === view.go?.player && "w-roster-go")}>
          <PlayerName player={player} avatar />
        </li>
      ))}
    </ul>
  );
}
