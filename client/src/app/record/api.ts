/** The routes of this device's record. */

import { request } from "../../net/api.ts";
import { becomeDevice, deviceSecret, keepDevice } from "../../net/device.ts";
import type { DeviceSecret, JoinCode, NameClaim, RecordPage } from "../../net/protocol.ts";
import { forgetAll } from "../../net/storage.ts";
import { findTicket, keepTicket } from "../../net/tickets.ts";
import { stay } from "../../room/entering/stay.ts";

/** `before` is the `earlier` of the page in hand. */
export function fetchRecord(
  { secret = deviceSecret(), before }: { secret?: string; before?: number } = {},
): Promise<RecordPage> {
  return request(`api/record${before ? `?before=${before}` : ""}`, { token: secret });
}

export function fetchWholeRecord(): Promise<unknown> {
  return request("api/record/download", { token: deviceSecret() });
}

/** Add this device's record to another's, and share that one from now on. */
export async function mergeInto(secret: string): Promise<void> {
  const body: DeviceSecret = { device: secret };
  await request("api/record/merge", { body, token: deviceSecret() });
  becomeDevice(secret);
  await keepDevice();
}

/** Safe to ask twice: the same code is given again. */
export function claimName(name: string): Promise<JoinCode> {
  const body: NameClaim = { name };
  return request("api/record/requests", { body, token: deviceSecret() });
}

/** The browser forgets all that it knows too, but for its seat at the table that it is at. */
export async function eraseRecord(): Promise<void> {
  const fresh = await request<DeviceSecret>("api/record", {
    method: "DELETE",
    token: deviceSecret(),
  });
  const seat = findTicket(stay.peek()?.code ?? "");
  forgetAll();
  becomeDevice(fresh.device);
  if (seat) keepTicket(seat.code, seat.token, seat);
}
