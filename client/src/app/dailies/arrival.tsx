/** The other end of a link that moves a device's secret. */

import { Link2Off, MonitorSmartphone } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { becomeDevice, device, fetchDailies } from "../../room/daily/api.ts";
import { playerName } from "../../room/entering/name-field.tsx";
import { Message } from "../../ui/frames/page.tsx";
import { Awaited, Button, useLoad } from "../../ui/kit.ts";
import { navigate } from "../../ui/router.ts";

/** It leaves the address bar for the page's state, where a reload still finds it. */
function takeSecret(): string | undefined {
  const secret = /^#([\w-]+)$/.exec(location.hash)?.[1] ?? history.state?.device;
  history.replaceState({ device: secret }, "", location.pathname);
  return secret;
}

/** It asks first, since it replaces this device's own record. */
export function Arrival() {
  const [secret, setSecret] = useState(takeSecret);
  useEffect(() => {
    const takeAnother = () => setSecret(takeSecret());
    addEventListener("hashchange", takeAnother);
    return () => removeEventListener("hashchange", takeAnother);
  }, []);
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
