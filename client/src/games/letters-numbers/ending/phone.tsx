import { EndActions } from "../../../room/kit.ts";
import { Confetti } from "../../../ui/kit.ts";
import { RecapPhone } from "../recap/phone.tsx";
import type { StudioSeat } from "../seat.ts";
import { Interlude } from "../studio/interlude.tsx";
import { finalHeadline } from "../wording.ts";
import { Leaderboard, Podium } from "./leaderboard.tsx";
import { places, playerPlaces } from "./places.tsx";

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
      <Leaderboard label="Final scores" plan={view.plan} places={lines} />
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
