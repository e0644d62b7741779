import { Armchair, Search, Star } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, Confirm, Refusal } from "../../../ui/kit.ts";
import { hasRoomForDeputy, nameOf, roleOf, type WobbleSeat } from "../seat.ts";
import { useSeating } from "../seating.ts";
import "./seat-offer.css";

/** The change of seats that is open to this player mid-game, or why there is none. */
export function SeatOffer({ seat }: { seat: WobbleSeat }) {
  const view = seat.view.value;
  const { holder, owner, replaceable } = view.chair;
  const { take, problem, barred, sittingOut } = useSeating(seat);
  const role = roleOf(view, seat.me);
  const offer = (text: string, control?: ComponentChildren) => (
    <div class="w-seat-offer">
      {problem ? <Refusal problem={problem} /> : <p>{text}</p>}
      {control}
    </div>
  );

  if (seat.me === null || role === "mastermind" || role === "deputy") return null;
  if (role === "detective") {
    return replaceable
      ? offer(
        "The mastermind has gone quiet.",
        <HandOver from={nameOf(view, holder)} onConfirm={() => take("house")} />,
      )
      : null;
  }
  if (owner === seat.me) {
    return offer(
      "The house is playing your racks.",
      <Button kind="primary" size="small" icon={Armchair} onClick={() => take("mastermind")}>
        Take my chair back
      </Button>,
    );
  }
  if (barred) return offer("You have seen the racks, so you can only watch until the next game.");
  if (view.free_seats === 0) {
    if (!hasRoomForDeputy(view)) return offer("Every place is taken, so you are watching.");
    return offer(
      sittingOut ? "You are sitting out." : "You can help the team with tips.",
      <Button size="small" icon={Star} onClick={() => take("deputy")}>Be a deputy</Button>,
    );
  }
  return offer(
    sittingOut ? "You are sitting out." : "There is room on the team.",
    <Button size="small" icon={Search} onClick={() => take("detective")}>Be a detective</Button>,
  );
}

function HandOver({ from, onConfirm }: { from: string; onConfirm(): void }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button size="small" onClick={() => setAsking(true)}>Let the house play</Button>
      {asking && (
        <Confirm
          title="Hand the chair to the house?"
          action="Hand it over"
          onConfirm={onConfirm}
          onClose={() => setAsking(false)}
        >
          The computer plays the same racks. {from} can take the chair back.
        </Confirm>
      )}
    </>
  );
}
