import { useEffect, useState } from "preact/hooks";
import { randomSecret } from "../../net/secrets.ts";
import { Handover } from "../../ui/controls/handover.tsx";
import { Refusal } from "../../ui/controls/refusal.tsx";
import { Dialog } from "../../ui/frames/dialog.tsx";
import { useAction } from "../action.ts";
import type { TableSeat } from "../game.ts";
import { movePath } from "./move-link.ts";

/** An offer lasts five minutes, and a page in the background may run its timers a minute late. */
const RENEW_EVERY_MS = 2 * 60 * 1000;

/** Offers this seat to whichever device follows a link, for as long as it is open. */
export function MoveDialog({ seat, onClose }: { seat: TableSeat; onClose(): void }) {
  const { code, code_hidden } = seat.view.value;
  const [secret] = useState(randomSecret);
  const [offered, setOffered] = useState(false);
  const action = useAction(seat);

  useEffect(() => {
    // For any match: the next one closes this dialog, and must not refuse the withdrawal as stale.
    const offer = (secret: string | null) =>
      action.send({ type: "offer_move", secret, match: undefined });
    const renew = () => offer(secret).then(setOffered);
    renew();
    const timer = setInterval(renew, RENEW_EVERY_MS);
    return () => {
      clearInterval(timer);
      offer(null);
    };
  }, []);

  return (
    <Dialog title="Move to another phone" onClose={onClose}>
      <Refusal problem={action.problem} />
      <Handover
        what="seat"
        path={movePath(code, secret)}
        note="Keep this open until your seat has moved."
        warning="Whoever uses it gets your seat."
        pending={!offered}
        unseen={code_hidden}
      />
    </Dialog>
  );
}
