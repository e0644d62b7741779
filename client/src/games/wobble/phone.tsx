import { ArrowLeftRight, DoorOpen, Eye } from "lucide";
import { PhoneFrame, useAction } from "../../room/kit.ts";
import { mention, Refusal } from "../../ui/kit.ts";
import { LastRound } from "../crossword/chase/status.tsx";
import { DeskSettings } from "../crossword/desk/desk.tsx";
import { useKeptRecord } from "./casebook/kept.ts";
import { Banner } from "./deputies/banner.tsx";
import { useReseating } from "./deputies/reseating.ts";
import { TeamDesk } from "./deputies/team-desk.tsx";
import { EndingPhone } from "./ending/phone.tsx";
import { LobbyPhone } from "./lobby/phone.tsx";
import { Den } from "./mastermind/den.tsx";
import { useCommentary } from "./play/commentary.ts";
import { SeatOffer } from "./play/seat-offer.tsx";
import { Watcher } from "./play/watcher.tsx";
import type { View } from "./protocol.ts";
import { nextForASeat, type Role, roleOf, type WobbleSeat } from "./seat.ts";

function title({ round, last_round, bag }: View, role: Role): string {
  const aside = { detective: "", deputy: "Deputy", mastermind: `Bag: ${bag}`, watcher: "Watching" };
  return last_round || !aside[role] ? `Round ${round}` : `Round ${round} · ${aside[role]}`;
}

/** A player's or a watcher's own screen, from the lobby to the ending. */
export function Phone({ seat }: { seat: WobbleSeat }) {
  const view = seat.view.value;
  const playing = view.phase === "playing";
  const role = playing ? roleOf(view, seat.me) : undefined;
  const atDesk = role === "detective" || role === "deputy";
  const heir = nextForASeat(view);
  const seating = useAction(seat);
  const reseated = useReseating(seat);
  useKeptRecord(seat);
  useCommentary(view, seat.me);
  return (
    <PhoneFrame
      seat={seat}
      title={role && title(view, role)}
      status={playing && view.last_round && <LastRound />}
      settings={atDesk && <DeskSettings />}
      menu={[
        role === "mastermind" && {
          icon: DoorOpen,
          label: "Step away",
          hint: view.staged
            ? "Your word still goes down. Then the house plays until you take your chair back"
            : "The house plays your racks until you take your chair back",
          onSelect: () => seating.send({ type: "seat", role: "house" }),
        },
        role === "detective" && !!heir && {
          icon: ArrowLeftRight,
          label: `Give my seat to ${mention(heir)}`,
          hint: "You carry on as a deputy",
          onSelect: () => seating.send({ type: "seat", role: "deputy" }),
        },
        role === "deputy" && {
          icon: Eye,
          label: "Just watch",
          hint: "Send no tips, and wait for no seat",
          onSelect: () => seating.send({ type: "seat", role: "watcher" }),
        },
      ]}
    >
      <Refusal problem={seating.problem} />
      {playing && <SeatOffer seat={seat} />}
      {view.phase === "lobby" && <LobbyPhone seat={seat} reseated={reseated} />}
      {atDesk && (
        <TeamDesk seat={seat}>
          {reseated && <Banner icon={ArrowLeftRight} text={reseated} />}
        </TeamDesk>
      )}
      {playing && view.racks && <Den seat={seat} racks={view.racks} />}
      {playing && !atDesk && !view.racks && <Watcher seat={seat} />}
      {view.phase === "over" && <EndingPhone seat={seat} />}
    </PhoneFrame>
  );
}
