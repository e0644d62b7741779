import { Globe } from "lucide";
import { Button, Qr, Refusal, ShareButton, useLoad } from "../../ui/kit.ts";
import { makeLink } from "../../net/api.ts";
import { spoken } from "../../ui/loading/link.ts";
import { useRequest } from "../../ui/loading/requesting.ts";
import { server } from "./api.ts";
import { Panel } from "./panel.tsx";
import type { ServerState, Sharing } from "./protocol.ts";

interface FriendsProps {
  sharing: Sharing;
  onChange(state: ServerState): void;
}

export function Friends({ sharing: { state, address, problem }, onChange }: FriendsProps) {
  const request = useRequest();
  const turn = (on: boolean) => request.run(server.set("sharing", on), onChange);
  return (
    <Panel
      icon={Globe}
      title="Distant friends"
      about={address
        ? "Every code and link now leads here. Anyone who has this address can open a room."
        : "Get an address that works from anywhere, through Cloudflare, until you stop it."}
    >
      {address && <Address address={address} />}
      {state === "starting" && <p role="status">Asking for an address…</p>}
      <div class="console-actions">
        {address && <ShareButton label="Send the link" text={address} />}
        <Button disabled={request.busy} onClick={() => turn(state === "off")}>
          {state === "off" ? "Invite distant friends" : "Stop inviting"}
        </Button>
      </div>
      <Refusal problem={request.problem ?? (problem ? { message: problem } : null)} />
    </Panel>
  );
}

function Address({ address }: { address: string }) {
  const link = useLoad(() => makeLink(""), address).value;
  return (
    <div class="console-address">
      <Qr code={link?.qr} label="QR code for distant friends" />
      <strong>{spoken(address)}</strong>
    </div>
  );
}
