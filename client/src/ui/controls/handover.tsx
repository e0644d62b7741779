import { Qr } from "../art/qr.tsx";
import { useLink } from "../loading/link.ts";
import "./handover.css";
import { ShareButton } from "./share.tsx";

interface HandoverProps {
  /** What the link carries: "seat". */
  what: string;
  path: string;
  /** What follows from opening it, and then why it should be kept close. */
  note: string;
  warning: string;
  /** The link does not work yet. */
  pending?: boolean;
  unseen?: boolean;
}

/** A private link that carries something to another device, with a QR code if it can have one. */
export function Handover({ what, path, note, warning, pending, unseen }: HandoverProps) {
  const code = useLink(path)?.qr;
  return (
    <>
      <p class="soft">
        {code === null ? "Open the link on" : "Scan this with"} the other device. {note}
      </p>
      {code !== null && (
        <div class="handover-code">
          <Qr code={pending ? null : code} label={`QR code that moves your ${what}`} />
        </div>
      )}
      <ShareButton
        label="Send the link"
        text={`Move my ${what} here:`}
        path={path}
        unseen={unseen}
      />
      <p class="soft handover-warning">{warning}</p>
    </>
  );
}
