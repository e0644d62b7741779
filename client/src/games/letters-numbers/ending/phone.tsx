import { useState } from "preact/hooks";
import { EndActions } from "../../../room/kit.ts";
import { Button, Confetti } from "../../../ui/kit.ts";
import { Interlude } from "../layouts/interlude.tsx";
import { RecapPhone } from "../recap/phone.tsx";
import type { StudioSeat } from "../seat.ts";
import { finalHeadline } from "../wording.ts";
import { Leaderboard, Podium } from "./leaderboard.tsx";
import { type Place, places, playerPlaces } from "./places.tsx";

const MOST_UNFOLDED = 10;
const LEADERS = 5;

export function EndingPhone({ seat }: { seat: StudioSeat }) {
  const view = seat.view.value;
  const won = view.standings.some(({ player, rank }) => player === seat.me && rank === 1);
  const lines = places(view);
  return (
    <Interlude
      label="The end of the game"
      lead={
        <>
          {won && <Confetti />}
          <h2 class="ln-headline ln-headline-final">{finalHeadline(view)}</h2>
          <Podium places={lines} />
        </>
      }
      actions={<EndActions seat={seat} />}
    >
      <Scores seat={seat} lines={lines} />
      <RecapPhone seat={seat} />
      {view.teams.length > 0 && (
        <>
          <h2 class="ln-headline">Each player’s own points</h2>
          <Leaderboard label="Players’ scores" plan={view.plan} places={playerPlaces(view)} />
        </>
      )}
    </Interlude>
  );
}

/** A long leaderboard begins as its leaders and this player, so that the recap is within reach. */
function Scores({ seat, lines }: { seat: StudioSeat; lines: Place[] }) {
  const [unfolded, setUnfolded] = useState(false);
  const whole = unfolded || lines.length <= MOST_UNFOLDED;
  const shown = lines.filter(({ key }, index) => whole || index < LEADERS || key === seat.me);
  return (
    <>
      <Leaderboard label="Final scores" plan={seat.view.value.plan} places={shown} />
      {!whole && <Button onClick={() => setUnfolded(true)}>Show all {lines.length} players</Button>}
    </>
  );
}
