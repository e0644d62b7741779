import { Armchair, DoorOpen } from "lucide";
import { useState } from "preact/hooks";
import { PhoneFrame, useAction } from "../../room/kit.ts";
import { Button, Confirm, count, Refusal } from "../../ui/kit.ts";
import { Desk, DeskSettings } from "../crossword/desk/desk.tsx";
import { Pass } from "../crossword/desk/pass.tsx";
import { EndingPhone } from "./ending/phone.tsx";
import { LobbyPhone } from "./lobby/phone.tsx";
import { Den } from "./mastermind/den.tsx";
import "./phone.css";
import { useCommentary } from "./play/commentary.ts";
import { LastRound, Status } from "./play/status.tsx";
import { Watcher } from "./play/watcher.tsx";
import { PowersButton } from "./powers/lazy.ts";
import { nameOf, ownSeat, type WobbleSeat } from "./seat.ts";

/** A player's or a watcher's own screen, from the lobby to the ending. */
export function Phone({ seat }: { seat: WobbleSeat }) {
  const view = seat.view.value;
  const playing = view.phase === "playing";
  const role = playing ? ownSeat(seat)?.role : undefined;
  const aside = !role
    ? " · Watching"
    : view.racks && !view.last_round
    ? ` · ${view.bag} in the bag`
    : "";
  const chair = useAction(seat);
  useCommentary(view, seat.me);
  return (
    <PhoneFrame
      seat={seat}
      title={playing ? `Round ${view.round}${aside}` : undefined}
      status={<LastRound view={view} />}
      settings={role === "detective" && <DeskSettings />}
      menu={[
        role === "mastermind" && {
          icon: DoorOpen,
          label: "Step away",
          hint: "The house plays your racks until you take your chair back",
          onSelect: () => chair.send({ type: "seat", role: "house" }),
        },
      ]}
    >
      <Refusal problem={chair.problem} />
      {playing && <ChairOffer seat={seat} onSeat={(role) => chair.send({ type: "seat", role })} />}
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
        head={<Status view={view} me={seat.me} />}
        tools={
          <>
            {view.powers && <PowersButton seat={seat} powers={view.powers} />}
            <Pass
              allowed={view.turn === "detectives" && !ownSeat(seat)?.waiting}
              onPass={() => action.send({ type: "pass" })}
            >
              The whole team gives up its {count(view.guesses_left, "guess", "guesses")}.
              {view.last_round && " This is the last round, so the mastermind may get away."}
            </Pass>
          </>
        }
      />
    </>
  );
}

interface ChairOfferProps {
  seat: WobbleSeat;
  onSeat(role: "house" | "mastermind"): void;
}

/** Offers the chair back to whoever left it, or offers a detective the house in an idler's place. */
function ChairOffer({ seat, onSeat }: ChairOfferProps) {
  const view = seat.view.value;
  const { holder, owner, replaceable } = view.chair;
  const [asking, setAsking] = useState(false);
  if (seat.me !== null && owner === seat.me && holder !== owner) {
    return (
      <div class="w-chair-offer">
        <p>The house is playing your racks.</p>
        <Button kind="primary" size="small" icon={Armchair} onClick={() => onSeat("mastermind")}>
          Take my chair back
        </Button>
      </div>
    );
  }
  if (!replaceable || ownSeat(seat)?.role !== "detective") return null;
  return (
    <div class="w-chair-offer">
      <p>The mastermind has gone quiet.</p>
      <Button size="small" onClick={() => setAsking(true)}>Let the house play</Button>
      {asking && (
        <Confirm
          title="Hand the chair to the house?"
          action="Hand it over"
          onConfirm={() => onSeat("house")}
          onClose={() => setAsking(false)}
        >
          The computer plays the same racks. {nameOf(view, holder)} can take the chair back.
        </Confirm>
      )}
    </div>
  );
}
