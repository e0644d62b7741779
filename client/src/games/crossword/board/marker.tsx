import { classes, memo } from "../../../ui/kit.ts";
import "../palette.css";
import type { SheetView } from "../protocol.ts";
import "./marker.css";

const ARROW = "M2 1.5h13L23 10l-8 8.5H2z";
const DROP = "M23 10l-6.5 6a8.7 8.7 0 1 1 0-12z";

type Marked = Pick<SheetView, "points" | "direction" | "cracked">;

/** A word's points, pointing the way it runs: a red tag while hidden, a teal drop once cracked. */
export const Marker = memo(({ sheet: { points, direction, cracked } }: { sheet: Marked }) => {
  const down = direction === "down";
  return (
    <svg
      class={classes("w-marker", cracked && "w-marker-cracked", down && "w-marker-down")}
      viewBox={down ? "0 0 20 24" : "0 0 24 20"}
      aria-hidden="true"
    >
      <path d={cracked ? DROP : ARROW} transform={down ? "matrix(0 1 1 0 0 0)" : undefined} />
      <text x="10.2" y="14.6" font-size={(points ?? 0) > 9 ? 12 : 14}>{points ?? "?"}</text>
    </svg>
  );
});
