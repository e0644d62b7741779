/** The table's own screens for a round, for somebody who is playing alone. */

import { Announce } from "../../../ui/kit.ts";
import "../phone.css";
import { PlayPhone } from "../play/phone.tsx";
import { RevealPhone } from "../reveal/phone.tsx";
import type { RoundProps } from "../seat.ts";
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
