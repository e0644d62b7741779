/** Squads differ in shape as well as colour. */

import type { SquadView } from "../protocol.ts";
import type { SquadId } from "../seat.ts";
import "./badge.css";

const LOOKS: Record<SquadId, readonly [colour: string, shape: string]> = {
  hounds: ["#4fd8c6", "M2 12a10 10 0 1 0 20 0 10 10 0 1 0-20 0z"],
  owls: ["#c7a6ff", "M12 1l11 11-11 11L1 12z"],
  foxes: ["#ffb054", "M12 2l11 19H1z"],
  badgers: ["#c8e866", "M3 3h18v18H3z"],
};

/** Sets `--squad` to the squad's colour, which reads on the night and under `--dark-ink`. */
export function squadStyle(squad: SquadId): { "--squad": string } {
  return { "--squad": LOOKS[squad][0] };
}

export function Badge({ squad }: { squad: SquadId }) {
  return (
    <svg class="m-badge" style={squadStyle(squad)} viewBox="0 0 24 24" aria-hidden="true">
      <path d={LOOKS[squad][1]} />
    </svg>
  );
}

export function SquadName({ squad }: { squad: Pick<SquadView, "id" | "name"> }) {
  return (
    <span class="m-squad-name" style={squadStyle(squad.id)}>
      <Badge squad={squad.id} />
      {squad.name}
    </span>
  );
}
