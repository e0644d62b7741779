/** The one secret by which tables, dailies and the record know this browser. */

import { request } from "./api.ts";
import type { DeviceOffer, DeviceSecret } from "./protocol.ts";
import { randomSecret } from "./secrets.ts";
import { recall, remember } from "./storage.ts";

const KEY = "device";
/** Earlier releases kept a second secret for tables. It serves a browser that has no other. */
const TABLES_KEY = "table device";
/** Set for as long as the secret is one made here, which the cookie may yet overrule. */
const FRESH_KEY = "device is fresh";
const PATIENCE_MS = 3000;

/** Kept before it is first sent, so that a lost answer cannot lose a first go. */
export function deviceSecret(): string {
  const kept = recall<string>(KEY) ?? recall<string>(TABLES_KEY);
  const secret = kept ?? randomSecret();
  // Every time, since storage that was full may have room again.
  remember(KEY, secret);
  remember(FRESH_KEY, kept ? recall(FRESH_KEY) : true);
  return secret;
}

/** Go by this secret from now on. */
export function becomeDevice(secret: string): void {
  remember(KEY, secret);
  remember(TABLES_KEY, null);
  remember(FRESH_KEY, null);
}

/**
 * Renew the cookie that holds a copy of the secret, or get the secret back from it.
 *
 * It resolves at once, unless storage had no secret. If the server is slow to answer then, what is
 * played meanwhile joins the cookie's record when it does, or at the next visit.
 */
export async function keepDevice(): Promise<void> {
  const body: DeviceOffer = { device: deviceSecret(), fresh: recall(FRESH_KEY) === true };
  const answered = request<DeviceSecret>("api/device", { body }).then(
    ({ device }) => void (deviceSecret() === body.device && becomeDevice(device)),
    () => {},
  );
  if (body.fresh) await Promise.race([answered, new Promise((go) => setTimeout(go, PATIENCE_MS))]);
}
