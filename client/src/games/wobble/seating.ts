import { useAction } from "../../room/kit.ts";
import type { Seat as SeatCommand } from "./protocol.ts";
import type { WobbleSeat } from "./seat.ts";

/** Changing seats. Somebody who is sitting out joins in again by taking one. */
export function useSeating(seat: WobbleSeat) {
  const action = useAction(seat);
  const { sitting_out, seen_secrets } = seat.view.value;
  const sittingOut = sitting_out.includes(seat.me!);
  return {
    problem: action.problem,
    sittingOut,
    /** Whether they have seen this match's racks under another name, or before they left. */
    barred: seen_secrets.includes(seat.me!),
    async take(role: SeatCommand["role"]) {
      if (sittingOut && !await action.send({ type: "sit_out", out: false })) return;
      await action.send({ type: "seat", role });
    },
  };
}
