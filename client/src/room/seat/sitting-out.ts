import { Armchair, type IconNode, Undo2 } from "lucide";
import type { SitOut } from "../../net/protocol.ts";
import { isHost, type TableSeat } from "../game.ts";

interface Choice {
  icon: IconNode;
  label: string;
  hint: string;
  command: SitOut;
}

export function isSittingOut(seat: TableSeat): boolean {
  return seat.view.value.sitting_out.some((id) => id === seat.me);
}

/** The way out of the games or back into them, whichever is open to this player now. */
export function sittingChoice(seat: TableSeat): Choice | null {
  if (isSittingOut(seat)) {
    return {
      icon: Undo2,
      label: "Join in again",
      hint: "Take a seat as soon as there is one",
      command: { type: "sit_out", out: false },
    };
  }
  if (seat.me === null || seat.view.value.phase === "playing") return null;
  return {
    icon: Armchair,
    label: isHost(seat) ? "Host without playing" : "Sit out",
    hint: isHost(seat) ? "Run the room, and take no seat" : "Watch until you join in again",
    command: { type: "sit_out", out: true },
  };
}
