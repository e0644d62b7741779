/** What the door's forms share: asking for a seat by name, and saying how that is going. */

import { Hourglass, type IconNode } from "lucide";
import type { ComponentChildren } from "preact";
import type { RoomInfo } from "../../net/protocol.ts";
import type { Status } from "../../net/socket/visit.ts";
import { playerName } from "../../room/entering/name-field.tsx";
import { enter } from "../../room/entering/stay.ts";
import { Icon } from "../../ui/art/icon.tsx";

export interface AttemptProps {
  room: RoomInfo;
  /** Of the attempt to join, if there has been one. */
  status?: Status;
}

/** Without `ask`, a name that is in use takes its seat. */
export function joinAs(room: RoomInfo, name: string, { ask = true } = {}): void {
  playerName.value = name.trim();
  enter(room.code, { name: name.trim(), ask });
}

export function isTrying(status?: Status): boolean {
  return status !== undefined && status.is !== "ended";
}

/** Why an attempt is taking a while, if it is. */
export function Progress({ status }: { status?: Status }) {
  if (status?.is === "waiting") return <Note icon={Hourglass}>{status.message}</Note>;
  if (status?.is === "reconnecting") return <Note icon={Hourglass}>Looking for the server…</Note>;
  return null;
}

export function Note({ icon, children }: { icon: IconNode; children: ComponentChildren }) {
  return (
    <p class="door-note" role="status">
      <Icon of={icon} />
      <span>{children}</span>
    </p>
  );
}
