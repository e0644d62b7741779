/** The other end of a link that moves a device's secret. */

import { Link2Off, MonitorSmartphone } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { deviceSecret } from "../../../net/device.ts";
import type { RecordSummary } from "../../../net/protocol.ts";
import { playerName } from "../../../room/entering/name-field.tsx";
import { Message } from "../../../ui/frames/page.tsx";
import { Awaited, Button, Refusal, useLoad } from "../../../ui/kit.ts";
import { navigate } from "../../../ui/browser/router.ts";
import { fetchRecord, mergeInto } from "../api.ts";
import { useRequest } from "../../../ui/loading/requesting.ts";

/** It leaves the address bar for the page's state, where a reload still finds it. */
function takeSecret(): string | undefined {
  const secret = /^#([\w-]+)$/.exec(location.hash)?.[1] ?? history.state?.device;
  history.replaceState({ device: secret }, "", location.pathname);
  return secret;
}

/** It asks first, since whoever made the link will share this device's record. */
export function Arrival() {
  const [secret, setSecret] = useState(takeSecret);
  useEffect(() => {
    const takeAnother = () => setSecret(takeSecret());
    addEventListener("hashchange", takeAnother);
    return () => removeEventListener("hashchange", takeAnother);
  }, []);
  const records = useLoad(async () => {
    const [there, here] = await Promise.all([
      secret ? fetchRecord({ secret }) : null,
      secret === deviceSecret() ? null : fetchRecord(),
    ]);
    return { arriving: there?.summary, present: here?.summary };
  }, secret);

  return (
    <Awaited of={records}>
      {({ arriving, present }) =>
        secret && hasPlayed(arriving)
          ? <Offer secret={secret} name={arriving!.name} merges={hasPlayed(present)} />
          : (
            <Message
              icon={Link2Off}
              title="Nothing to move"
              text="No record goes with this link. Make a new one on the device that you play on."
            />
          )}
    </Awaited>
  );
}

function hasPlayed(record: RecordSummary | undefined): boolean {
  return Boolean(record?.name ?? record?.first_at);
}

function Offer({ secret, name, merges }: { secret: string; name: string | null; merges: boolean }) {
  const { run, busy, problem } = useRequest();
  const carryOn = () =>
    run(mergeInto(secret), () => {
      if (name) playerName.value = name;
      navigate("daily", { replace: true });
    });
  const text = (
    <>
      This brings over the whole record{name && (
        <>
          {" "}of{" "}
          <b>
            <bdi>{name}</bdi>
          </b>
        </>
      )}, with its streaks and unfinished puzzles.
      {merges &&
        " What has been played here joins it for good, so go on only if the link is your own."}
    </>
  );
  return (
    <Message icon={MonitorSmartphone} title="Carry on here?" text={text}>
      <Button kind="primary" size="large" disabled={busy} onClick={carryOn}>Carry on here</Button>
      <Refusal problem={problem} />
    </Message>
  );
}
