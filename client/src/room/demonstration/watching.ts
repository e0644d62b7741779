import { signal } from "@preact/signals";
import type { DemonstrationView } from "../../net/protocol.ts";
import type { TableSeat, TableView } from "../game.ts";

export interface RunningProps {
  seat: TableSeat;
  running: DemonstrationView;
}

/** When the demonstration that this phone has put away began. */
export const putAway = signal<number | null>(null);

/** The demonstration, if it has taken the lobby's place on this phone. */
export function watched({ demonstration }: TableView): DemonstrationView | null {
  return demonstration?.began_at === putAway.value ? null : demonstration;
}
