/** Carrying a device's secret to another, in the part of a link that no browser sends or logs. */

import { Link2Off, MonitorSmartphone } from "lucide";
import { useLayoutEffect, useState } from "preact/hooks";
import { playerName } from "../../../room/entering/name-field.tsx";
import { Message } from "../../../ui/frames/page.tsx";
import { Awaited, Button, Dialog, Qr, ShareButton, useLoad } from "../../../ui/kit.ts";
import { useLink } from "../../../ui/loading/link.ts";
import { navigate } from "../../../ui/router.ts";
import { becomeDevice, device, fetchDailies } from "../api.ts";
import "./pages.css";

export function MoveDialog({ onClose }: { onClose(): void }) {
  const path = `daily/move#${device()}`;
  const link = useLink(path);
  return (
    <Dialog title="Move to another device" onClose={onClose}>
      <p class="soft">
        Scan this or open the link there, and your name, streaks and unfinished puzzles come too.
        They stay on this device as well.
      </p>
      {link?.qr !== null && (
        <div class="d-move-code">
          <Qr code={link?.qr} label="QR code that moves your dailies" />
        </div>
      )}
      <ShareButton label="Send the link" text="Carry on with my dailies:" path={path} />
      <p class="d-small">Keep it to yourself: whoever has it can play as you.</p>
    </Dialog>
  );
}

/** The other end of the link. It asks first, since it replaces this device's own record. */
export function Arrival() {
  const [secret] = useState(() => /^#([\w-]+)$/.exec(location.hash)?.[1]);
  useLayoutEffect(() => history.replaceState(null, "", location.pathname), []);
  const names = useLoad(async () => {
    const [there, here] = await Promise.all([fetchDailies({}, secret ?? null), fetchDailies()]);
    return { arriving: there.name, present: secret === device() ? null : here.name };
  }, secret);

  return (
    <Awaited of={names}>
      {({ arriving, present }) =>
        !secret || !arriving
          ? (
            <Message
              icon={Link2Off}
              title="Nothing to move"
              text="No puzzles go with this link. Make a new one on the device that you play on."
            />
          )
          : (
            <Message
              icon={MonitorSmartphone}
              title="Carry on here?"
              text={
                <>
                  This brings over the name, streaks and unfinished puzzles of{" "}
                  <b>
                    <bdi>{arriving}</bdi>
                  </b>.
                  {present && (
                    <>
                      {" "}This device will forget those of{" "}
                      <b>
                        <bdi>{present}</bdi>
                      </b>.
                    </>
                  )}
                </>
              }
            >
              <Button
                kind="primary"
                size="large"
                onClick={() => {
                  becomeDevice(secret);
                  playerName.value = arriving;
                  navigate("daily", { replace: true });
                }}
              >
                Carry on here
              </Button>
            </Message>
          )}
    </Awaited>
  );
}
