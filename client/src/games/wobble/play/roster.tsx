import { VenetianMask } from "lucide";
import { Icon, PlayerName } from "../../../ui/kit.ts";
import type { View } from "../protocol.ts";
import { detectives } from "../seat.ts";

/** The two sides, in a line. */
export function Roster({ view }: { view: View }) {
  const mastermind = view.players.find(({ id }) => id === view.chair.holder);
  return (
    <ul class="w-roster" aria-label="Players">
      <li class="w-roster-mastermind">
        <Icon of={VenetianMask} label="Mastermind" />
        {mastermind ? <PlayerName player={mastermind} /> : <b class="player-name">The house</b>}
      </li>
      {detectives(view).map((player) => (
        <li key={player.id}>
          <PlayerName player={player} avatar />
        </li>
      ))}
    </ul>
  );
}
