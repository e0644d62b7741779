/** The table's own screens for a round, for somebody who is playing alone. */

import { Announce, count } from "../../../ui/kit.ts";
import "../phone.css";
import { PlayPhone } from "../play/phone.tsx";
import { RevealPhone } from "../reveal/phone.tsx";
import { ownSeat, type RoundProps } from "../seat.ts";
import "../studio/studio.css";
import { announcement } from "../wording.ts";

export function SoloRound({ seat, round }: RoundProps) {
  const Stage = round.stage === "reveal" ? RevealPhone : PlayPhone;
  return (
    <>
      <Stage key={round.number} seat={seat} round={round} />
      <Announce text={announcement(seat.view.value)} />
    </>
  );
}

/** For the top bar. While the clock runs, the player's desk has the score. */
export function SoloScore({ seat, round }: RoundProps) {
  const score = ownSeat(seat)?.score ?? 0;
  return round.stage !== "reveal"
    ? null
    : (
      <strong class="ln-my-score" role="img" aria-label={`You have ${count(score, "point")}`}>
        {score}
      </strong>
    );
}
