import { count } from "../../../ui/kit.ts";

/** A player's own points, for a phone's title bar. */
export function OwnScore({ points }: { points: number }) {
  return (
    <strong class="ln-own-score" role="img" aria-label={`You have ${count(points, "point")}`}>
      {points}
    </strong>
  );
}
