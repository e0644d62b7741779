import { recall, remember } from "./storage.ts";

const KEY = "table device";

/** 128 random bits, in hex. Plain http has no `randomUUID`. */
export function randomSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** How a table knows this browser under any name. Unlike the dailies' secret, it is never shared. */
export function deviceSecret(): string {
  const secret = recall<string>(KEY) ?? randomSecret();
  remember(KEY, secret);
  return secret;
}
