/** Carrying a device's secret to another, in the part of a link that no browser sends or logs. */

import { deviceSecret } from "../../net/device.ts";
import { Dialog, Qr, ShareButton } from "../../ui/kit.ts";
import { useLink } from "../../ui/loading/link.ts";
import "./daily.css";

export function MoveDialog({ onClose }: { onClose(): void }) {
  const path = `daily/move#${deviceSecret()}`;
  const link = useLink(path);
  const hasCode = link?.qr !== null;
  return (
    <Dialog title="Move to another device" onClose={onClose}>
      <p class="soft">
        {hasCode ? "Scan this or open" : "Open"}{" "}
        the link there, and your whole record comes too, with your name, streaks and unfinished
        puzzles. The two devices are then one player.
      </p>
      {hasCode && (
        <div class="d-move-code">
          <Qr code={link?.qr} label="QR code that moves your record" />
        </div>
      )}
      <ShareButton label="Send the link" text="Carry on with my record:" path={path} />
      <p class="d-small">
        Keep it to yourself: whoever has it can play as you, and see or erase your record.
      </p>
    </Dialog>
  );
}
