import { Flag, Siren } from "lucide";
import { classes, count, Icon } from "../../../ui/kit.ts";
import { Board } from "../../crossword/board/board.tsx";
import { liveLines } from "../../crossword/lines.ts";
import { gap, isOneCrackAway, isPersonLaying } from "../play/standing.ts";
import { TableTrack } from "../play/status.tsx";
import type { View } from "../protocol.ts";
import type { WobbleSeat } from "../seat.ts";
import { Opening } from "../villains/lazy.ts";
import "./town.css";

/** The left of the shared screen: how to win, the chase, and the map. */
export function Town({ seat }: { seat: WobbleSeat }) {
  const view = seat.view.value;
  const playing = view.phase === "playing";
  const opening = playing && view.round <= 1 && view.log.length === 0 && view.paused_at === null;
  return (
    <div class="w-town">
      {playing && <Stakes view={view} />}
      <TableTrack view={view} />
      <div class="w-town-map">
        <Board crossword={view} spotlights={liveLines(seat)} />
        {isPersonLaying(view) && (
          <div class={classes("w-torch", view.chair.busy && "w-torch-busy")} />
        )}
        {opening && view.case && <Opening file={view.case} />}
      </div>
    </div>
  );
}

/** What each side needs. */
function Stakes({ view }: { view: View }) {
  const toGo = view.options.target - view.scores.mastermind;
  return (
    <p class="w-stakes">
      <span class={classes(isOneCrackAway(view) && "w-stakes-near")}>
        <Icon of={Siren} /> Draw level to win
        {gap(view) > 0 && (
          <>
            : <b>{count(gap(view), "point")}</b>
          </>
        )}
      </span>
      <span>
        {toGo > 0
          ? (
            <>
              Getaway in <b>{count(toGo, "point")}</b>
            </>
          )
          : (
            <>
              Getaway <b>after this round</b>
            </>
          )} <Icon of={Flag} />
      </span>
    </p>
  );
}
