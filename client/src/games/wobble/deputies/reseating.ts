/** Noticing that the seats have moved round since the last game. */

import { useEffect } from "preact/hooks";
import { recall, remember } from "../../../net/storage.ts";
import { type Role, roleOf, type WobbleSeat } from "../seat.ts";

/** Kept on the device, since a phone may sleep through a deal and be reloaded when it wakes. */
const KEY = "wobble.last-role";

interface Played {
  /** The room and the player. */
  who: string;
  match: number;
  role: Role;
}

/** What to tell a player who was a detective last game and is now a deputy, or the reverse. */
export function useReseating(seat: WobbleSeat): string | null {
  const view = seat.view.value;
  const [who, { match }] = [`${view.code} ${seat.me}`, view.moment];
  const role = roleOf(view, seat.me);
  const underWay = view.phase === "over" || view.round > 1;
  useEffect(() => {
    if (seat.live && underWay) remember(KEY, { who, match, role } satisfies Played);
  }, [underWay, role]);

  const last = recall<Played>(KEY);
  if (!seat.live || underWay || last?.who !== who || last.match === match) return null;
  if (last.role === "deputy" && role === "detective") return "You are a detective this time!";
  return last.role === "detective" && role === "deputy" ? "You are a deputy this time" : null;
}
