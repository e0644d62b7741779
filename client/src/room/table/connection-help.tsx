/** For a host whose guests' phones cannot open the address on the shared screen. */

import { CircleCheck, Smartphone } from "lucide";
import { request } from "../../net/api.ts";
import { chosenAddress } from "../../net/home.ts";
import type { NetworkAddress, NetworkHelp } from "../../net/protocol.ts";
import { Icon } from "../../ui/art/icon.tsx";
import { Qr } from "../../ui/art/qr.tsx";
import { classes } from "../../ui/classes.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Refusal } from "../../ui/controls/refusal.tsx";
import { Dialog } from "../../ui/frames/dialog.tsx";
import { spoken, useLink } from "../../ui/loading/link.ts";
import { usePolled } from "../../ui/loading/polled.ts";
import "./connection-help.css";

const ASK_EVERY_MS = 1500;
const LIT_FOR_MS = 30_000;
const MOST_ADDRESSES = 4;

const KINDS: Record<NetworkAddress["kind"], string> = {
  wifi: "Wi-Fi",
  network: "Network",
  virtual: "Virtual",
  vpn: "VPN",
};

export function ConnectionHelp({ code, onClose }: { code: string; onClose(): void }) {
  const link = useLink(`join/${code}`);
  const { value, problem } = usePolled(() => request<NetworkHelp>("api/network"), ASK_EVERY_MS);
  const lit = (value?.reached_ago ?? Infinity) < LIT_FOR_MS;
  const addresses = value?.addresses.slice(0, MOST_ADDRESSES) ?? [];
  return (
    <Dialog title="Phones cannot connect?" onClose={onClose}>
      <div class="connection-help">
        <div class="stack connection-test">
          {link?.qr !== null && <Qr code={link?.qr} label="QR code to try" />}
          {link?.home && <strong>{spoken(link.home)}</strong>}
          <p class={classes("connection-light", lit && "connection-lit")} role="status">
            <Icon of={lit ? CircleCheck : Smartphone} />
            {lit ? "A phone got through" : "Waiting for a phone"}
          </p>
          <Refusal problem={problem} />
        </div>
        <div class="stack">
          <ul class="connection-causes">
            {value?.wsl && (
              <Cause name="This is WSL.">Start Word Parlour from Windows itself.</Cause>
            )}
            <Cause name="The same Wi-Fi?">Turn off mobile data, and any VPN.</Cause>
            <Cause name="Guest, school or hotel Wi-Fi?">
              It may keep devices apart. Put everyone on one phone’s hotspot.
            </Cause>
            <Cause name="A firewall?">
              Let Python through it. On Windows, mark the network as private.
            </Cause>
          </ul>
          {addresses.some(({ home }) => home !== link?.home) && (
            <div class="connection-addresses" role="group" aria-label="This computer’s addresses">
              <p class="eyebrow">Or try another of this computer’s addresses</p>
              {addresses.map(({ home, kind }) => (
                <Button
                  key={home}
                  size="small"
                  kind={home === link?.home ? "primary" : "plain"}
                  aria-pressed={home === link?.home}
                  onClick={() => chosenAddress.value = home}
                >
                  {KINDS[kind]}: {new URL(home).hostname}
                </Button>
              ))}
            </div>
          )}
        </div>
      </div>
    </Dialog>
  );
}

function Cause({ name, children }: { name: string; children: string }) {
  return (
    <li>
      <strong>{name}</strong> <span class="soft">{children}</span>
    </li>
  );
}
