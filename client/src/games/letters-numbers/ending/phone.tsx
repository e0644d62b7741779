import { EndActions } from "../../../room/kit.ts";
import { Confetti } from "../../../ui/kit.ts";
import type { StudioSeat } from "../seat.ts";
import { Interlude } from "../studio/interlude.tsx";
import { finalHeadline } from "../wording.ts";
import { Leaderboard, Podium } from "./leaderboard.tsx";

export function EndingPhone({ seat }: { seat: StudioSeat }) {
  const view = seat.view.value;
  const won = view.standings.some(({ player, rank }) => player === seat.me && rank === 1);
  return (
    <Interlude
      label="The end of the game"
      lead={
        <>
          {won && <Confetti />}
          <h2 class="ln-headline ln-headline-final">{finalHeadline(view)}</h2>
          <Podium view={view} />
        </>
      }
      actions={<EndActions seat={seat} />}
    >
      <Leaderboard view={view} />
    </Interlude>
  );
}
