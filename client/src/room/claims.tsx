import { useAction } from "../ui/action.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { members, type TableSeat, type TableView } from "../ui/game.ts";
import { Refusal } from "../ui/refusal.tsx";

export function nameOf(view: TableView, player: string): string {
  return members(view).find(({ id }) => id === player)?.name ?? "Someone";
}

/** Asks this player whether a new device may take a seat that holds secrets. */
export function ClaimQuestion({ seat }: { seat: TableSeat }) {
  const view = seat.view.value;
  const action = useAction(seat);
  const claim = view.claims.find(({ waiting_for }) => waiting_for.some((id) => id === seat.me));
  if (!claim) return null;
  const name = <bdi>{nameOf(view, claim.player)}</bdi>;
  const answer = (allowed: boolean) => () =>
    action.send({ type: "allow", player: claim.player, allowed });
  return (
    <Dialog title={<>Is that really {name}?</>}>
      <p class="soft">
        A new device is asking for{" "}
        {name}’s seat, and would see its secrets. Check with them before you allow it.
      </p>
      <Refusal problem={action.problem} />
      <div class="dialog-actions">
        <Button disabled={action.busy} onClick={answer(false)}>Forbid</Button>
        <Button kind="primary" disabled={action.busy} onClick={answer(true)}>Allow</Button>
      </div>
    </Dialog>
  );
}
