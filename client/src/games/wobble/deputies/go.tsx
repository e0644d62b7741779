import { useEffect } from "preact/hooks";
import { useCountdown } from "../../../room/kit.ts";
import { Announce, classes, PlayerName, playerStyle } from "../../../ui/kit.ts";
import type { GoView } from "../protocol.ts";
import type { WobbleSeat } from "../seat.ts";
import "./go.css";

const HURRY_SECONDS = 10;
const BUZZ_MS = 120;

/** Whose the next guess is when the team takes turns, and for how much longer. */
export function Go({ seat, go }: { seat: WobbleSeat; go: GoView }) {
  const holder = seat.view.value.players.find(({ id }) => id === go.player);
  const mine = go.player === seat.me;
  const seconds = Math.ceil(useCountdown(seat, go.until, 1000) / 1000);
  const hurrying = mine && go.until !== null && seconds <= HURRY_SECONDS;

  useEffect(() => {
    // A browser complains of a buzz on a page that nobody has touched.
    if (mine && seat.live && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  }, [mine]);

  return (
    <p
      key={go.player}
      class={classes("w-own-go", mine && "w-own-go-mine", hurrying && "w-own-go-hurry")}
      style={holder && playerStyle(holder)}
    >
      <b>{mine ? "Your go" : <>{holder ? <PlayerName player={holder} /> : "Anyone"}’s</>}</b>{" "}
      <span>
        {!mine && "go "}
        {go.until !== null && <span role="timer">{!mine && "· "}{seconds} s</span>}
      </span>
      <Announce text={hurrying ? `${HURRY_SECONDS} seconds left of your go.` : null} />
    </p>
  );
}
