import { Search, Star } from "lucide";
import { Announce, classes, Icon } from "../../../ui/kit.ts";
import { nextForASeat, roleOf, type WobbleSeat } from "../seat.ts";

/** Tells a deputy what that is, and anyone whose seat has changed since the last game that it has. */
export function OwnPlace({ seat, reseated }: { seat: WobbleSeat; reseated: string | null }) {
  const view = seat.view.value;
  const deputy = roleOf(view, seat.me) === "deputy";
  if (!deputy && !reseated) return null;
  return (
    <p class={classes("w-own-place", reseated && "w-own-place-new")}>
      <Icon of={deputy ? Star : Search} />
      <span>
        <strong>{reseated ?? "You are a deputy"}</strong> {deputy
          ? "Work on the same clues, and send the detectives your tips."
          : "You make the team’s guesses, and the deputies send you tips."}
        {nextForASeat(view)?.id === seat.me && " You are next for a seat."}
      </span>
      <Announce text={reseated} />
    </p>
  );
}
