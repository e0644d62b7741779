import { useEffect, useState } from "preact/hooks";
import { randomSecret } from "../../net/secrets.ts";
import { Qr } from "../../ui/art/qr.tsx";
import { Refusal } from "../../ui/controls/refusal.tsx";
import { ShareButton } from "../../ui/controls/share.tsx";
import { Dialog } from "../../ui/frames/dialog.tsx";
import { useLink } from "../../ui/loading/link.ts";
import { useAction } from "../action.ts";
import type { TableSeat } from "../game.ts";
import { movePath } from "./move-link.ts";
import "./seat.css";

/** An offer lasts five minutes, and a page in the background may run its timers a minute late. */
const RENEW_EVERY_MS = 2 * 60 * 1000;

/** Offers this seat to whichever device follows a link, for as long as it is open. */
export function MoveDialog({ seat, onClose }: { seat: TableSeat; onClose(): void }) {
  const { code, code_hidden } = seat.view.value;
  const [secret] = useState(randomSecret);
  const [offered, setOffered] = useState(false);
  const action = useAction(seat);
  const path = movePath(code, secret);
  const link = useLink(path);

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
      <p class="soft">
        {link?.qr === null ? "Open the link on" : "Scan this with"}{" "}
        the other phone, and keep this open until your seat has moved.
      </p>
      {link?.qr !== null && (
        <div class="move-code">
          <Qr code={offered ? link?.qr : null} label="QR code that moves your seat" />
        </div>
      )}
      <Refusal problem={action.problem} />
      <ShareButton
        label="Send the link"
        text="Move my seat here:"
        path={path}
        unseen={code_hidden}
      />
      <p class="soft move-warning">Whoever uses it gets your seat.</p>
    </Dialog>
  );
}
