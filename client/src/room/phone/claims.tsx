import type { ClaimView } from "../../net/protocol.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Refusal } from "../../ui/controls/refusal.tsx";
import { useElapsed } from "../../ui/elapsed.ts";
import { Dialog } from "../../ui/frames/dialog.tsx";
import { useAction } from "../action.ts";
import { nameOf, type TableSeat } from "../game.ts";

/** The question rises over the keys, where a tap meant for a letter must not answer it. */
const READING_MS = 1200;

/** Asks this player whether a new device may take a seat that a lock or a secret guards. */
export function ClaimQuestion({ seat }: { seat: TableSeat }) {
  const claim = seat.view.value.claims.find(({ waiting_for }) =>
    waiting_for.some((id) => id === seat.me)
  );
  return claim ? <Question key={claim.player} seat={seat} claim={claim} /> : null;
}

function Question({ seat, claim: { player, by_lock } }: { seat: TableSeat; claim: ClaimView }) {
  const action = useAction(seat);
  const read = useElapsed(READING_MS);

  const name = <bdi>{nameOf(seat.view.value, player)}</bdi>;
  const answer = (allowed: boolean) => ({
    disabled: !read || action.busy,
    onClick: () => action.send({ type: "allow", player, allowed }),
  });
  return (
    <Dialog title={<>Is that really {name}?</>}>
      <p class="soft">
        {by_lock
          ? <>The room is locked, and a new device is asking for {name}’s seat.</>
          : <>A new device is asking for {name}’s seat, and would see its secrets.</>}{" "}
        Check with them before you allow it.
      </p>
      <Refusal problem={action.problem} />
      <div class="dialog-actions">
        <Button {...answer(false)}>Forbid</Button>
        <Button kind="primary" {...answer(true)}>Allow</Button>
      </div>
    </Dialog>
  );
}
