/** The console, for whoever runs the server. */

import { KeyRound, Play } from "lucide";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { LinkButton } from "../../ui/controls/button.tsx";
import { Message, Page } from "../../ui/frames/page.tsx";
import { Awaited, Refusal } from "../../ui/kit.ts";
import { usePolled } from "../../ui/loading/polled.ts";
import { navigate } from "../../ui/browser/router.ts";
import { server } from "./api.ts";
import { Backup } from "./backup.tsx";
import { Friends } from "./friends.tsx";
import { Names } from "./names.tsx";
import "./page.css";
import { LOOK_EVERY_MS } from "./panel.tsx";
import { LostRecords } from "./records.tsx";
import { Rooms } from "./rooms.tsx";
import { keepConsoleSecret } from "./secret.ts";
import { Words } from "./words.tsx";

/** The link's secret is kept, and taken out of the address bar, which may be on the TV. */
export default function ConsolePage() {
  const [visits, setVisits] = useState(0);
  useLayoutEffect(() => {
    const arrive = () => {
      if (location.hash) keepConsoleSecret(location.hash.slice(1));
      const passingThrough = new URLSearchParams(location.search).get("then") === "home";
      navigate(passingThrough ? "" : "host", { replace: true });
      setVisits((count) => count + 1);
    };
    arrive();
    addEventListener("hashchange", arrive);
    return () => removeEventListener("hashchange", arrive);
  }, []);
  return visits ? <Console key={visits} /> : null;
}

function Console() {
  const state = usePolled(server.read, LOOK_EVERY_MS);
  const isShut = state.problem?.code === "forbidden";
  useEffect(() => {
    if (isShut) keepConsoleSecret(null);
  }, [isShut]);
  if (isShut) {
    return <Message icon={KeyRound} title="For the server’s owner" text={state.problem!.message} />;
  }
  return (
    <Page title="Console" wide>
      <header class="console-head">
        <h1>Your console</h1>
        <LinkButton kind="primary" icon={Play} href="./">Start a game</LinkButton>
      </header>
      <Awaited of={state}>
        {({ family, sharing }) => (
          <>
            <Refusal problem={state.problem} />
            <LostRecords />
            <Friends sharing={sharing} onChange={state.set} />
            <Rooms family={family} onFamily={state.set} />
            <Words />
            <Names />
            <Backup />
          </>
        )}
      </Awaited>
    </Page>
  );
}
