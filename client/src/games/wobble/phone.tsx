import { DoorOpen } from "lucide";
import { PhoneFrame, useAction } from "../../room/kit.ts";
import { count, Refusal } from "../../ui/kit.ts";
import { Desk, DeskSettings } from "../crossword/desk/desk.tsx";
import { Pass } from "../crossword/desk/pass.tsx";
import { EndingPhone } from "./ending/phone.tsx";
import { LobbyPhone } from "./lobby/phone.tsx";
import { Den } from "./mastermind/den.tsx";
import { useCommentary } from "./play/commentary.ts";
import { passWarning } from "./play/pass-warning.ts";
import { SeatOffer } from "./play/seat-offer.tsx";
import { LastRound, Status } from "./play/status.tsx";
import { Watcher } from "./play/watcher.tsx";
import { PowersButton } from "./powers/lazy.ts";
import { ownSeat, type WobbleSeat } from "./seat.ts";

/** A player's or a watcher's own screen, from the lobby to the ending. */
export function Phone({ seat }: { seat: WobbleSeat }) {
  const view = seat.view.value;
  const playing = view.phase === "playing";
  const role = playing ? ownSeat(seat)?.role : undefined;
  const aside = !role ? " · Watching" : view.racks ? ` · Bag: ${view.bag}` : "";
  const chair = useAction(seat);
  useCommentary(view, seat.me);
  return (
    <PhoneFrame
      seat={seat}
      title={playing ? `Round ${view.round}${view.last_round ? "" : aside}` : undefined}
      status={<LastRound view={view} />}
      settings={role === "detective" && <DeskSettings />}
      menu={[
        role === "mastermind" && {
          icon: DoorOpen,
          label: "Step away",
          hint: view.staged
            ? "Your word still goes down. Then the house plays until you take your chair back"
            : "The house plays your racks until you take your chair back",
          onSelect: () => chair.send({ type: "seat", role: "house" }),
        },
      ]}
    >
      <Refusal problem={chair.problem} />
      {playing && <SeatOffer seat={seat} />}
      {view.phase === "lobby" && <LobbyPhone seat={seat} />}
      {role === "detective" && <Detective seat={seat} />}
      {playing && view.racks && <Den seat={seat} racks={view.racks} />}
      {playing && role !== "detective" && !view.racks && <Watcher seat={seat} />}
      {view.phase === "over" && <EndingPhone seat={seat} />}
    </PhoneFrame>
  );
}

function Detective({ seat }: { seat: WobbleSeat }) {
  const view = seat.view.value;
  const action = useAction(seat);
  return (
    <>
      <Refusal problem={action.problem} />
      <Desk
        seat={seat}
        head={<Status seat={seat} />}
        tools={
          <>
            {view.powers && <PowersButton seat={seat} powers={view.powers} />}
            <Pass
              allowed={view.turn === "detectives" && !ownSeat(seat)?.waiting}
              warning={passWarning(view)}
              onPass={() => action.send({ type: "pass" })}
            >
              The whole team gives up its {count(view.guesses_left, "guess", "guesses")}.
            </Pass>
          </>
        }
      />
    </>
  );
}
