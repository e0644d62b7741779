import { ArrowLeftRight, Search, Star, VenetianMask } from "lucide";
import { useState } from "preact/hooks";
import { Button, Confirm, mention, Refusal } from "../../../ui/kit.ts";
import {
  hasRoomForDeputy,
  HOUSE,
  nextForASeat,
  type Role,
  roleOf,
  type WobbleSeat,
} from "../seat.ts";
import { useSeating } from "../seating.ts";

/** The seats that this player could move to. */
export function SeatChoices({ seat }: { seat: WobbleSeat }) {
  const view = seat.view.value;
  const { take, problem, barred } = useSeating(seat);
  const [warning, setWarning] = useState(false);
  const role = roleOf(view, seat.me);
  const heir = nextForASeat(view);
  const sit = (role: Role) => () => take(role);
  if (barred) return <p class="soft">You have seen the racks, so you can only watch this game.</p>;
  return (
    <>
      <div class="w-seat-choices">
        {role === "detective"
          ? heir && (
            <Button icon={ArrowLeftRight} onClick={sit("deputy")}>
              Give my seat to {mention(heir)}
            </Button>
          )
          : view.free_seats > 0
          ? <Button icon={Search} onClick={sit("detective")}>Be a detective</Button>
          : role !== "deputy" && hasRoomForDeputy(view) && (
            <Button icon={Star} onClick={sit("deputy")}>Be a deputy</Button>
          )}
        {view.chair.holder === HOUSE && (
          <Button
            icon={VenetianMask}
            onClick={() => setWarning(true)}
          >
            Be the mastermind
          </Button>
        )}
      </div>
      <Refusal problem={problem} />
      {warning && (
        <Confirm
          title="This is the harder seat"
          action="Take the chair"
          onConfirm={sit("mastermind")}
          onClose={() => setWarning(false)}
        >
          You build the crossword alone, against everyone else, and keep your screen to yourself. If
          you need a break, the house can play your racks.{" "}
          {view.case && (
            <strong>This closes the Casebook, which keeps the table’s place for later.</strong>
          )}
        </Confirm>
      )}
    </>
  );
}
