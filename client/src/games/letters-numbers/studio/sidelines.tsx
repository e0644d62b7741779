import { Armchair } from "lucide";
import { useAction } from "../../../room/kit.ts";
import { Button, Refusal } from "../../../ui/kit.ts";
import { ownSeat, type StudioSeat } from "../seat.ts";
import "./sidelines.css";

/** Why a member has no seat and, if that was their choice, the way back in. */
export function Sidelines({ seat }: { seat: StudioSeat }) {
  const view = seat.view.value;
  const action = useAction(seat);
  if (seat.me === null || ownSeat(seat)) return null;
  const chosen = view.sitting_out.includes(seat.me);
  const free = view.players.length < view.limits.seats;
  return (
    <div class="card ln-sidelines">
      <p>{chosen ? "You’re sitting out" : "Every seat is taken. You’re in when one comes free."}</p>
      {chosen && (
        <Button
          size="small"
          icon={Armchair}
          onClick={() => action.send({ type: "sit_out", out: false })}
        >
          {free ? "Join in" : "Wait for a seat"}
        </Button>
      )}
      <Refusal problem={action.problem} />
    </div>
  );
}
