/** The seats that this device holds, so that it can come back to them with no taps. */

import type { RoomView } from "./protocol.ts";
import { recall, remember } from "./storage.ts";

export interface Ticket {
  code: string;
  token: string;
  /** By the device's clock. */
  usedAt: number;
  game?: string;
  phase?: RoomView["phase"];
  /** The id of the room's newest replay, which a daily shows only to this token. */
  replay?: string | null;
  draft?: { moment: string; value: unknown } | null;
}

const KEY = "tickets";
const KEPT = 40;

/** Most recently used first. */
export function tickets(): Ticket[] {
  return recall<Ticket[]>(KEY) ?? [];
}

export function findTicket(code: string): Ticket | undefined {
  return tickets().find((ticket) => ticket.code === code);
}

/** Keep a seat's token and any news of it. Another token for the room replaces the old ticket. */
export function keepTicket(code: string, token: string, news: Partial<Ticket> = {}): void {
  const all = tickets();
  const old = all.find((ticket) => ticket.code === code && ticket.token === token);
  const others = all.filter((ticket) => ticket.code !== code);
  remember(KEY, [{ ...old, ...news, code, token, usedAt: Date.now() }, ...others].slice(0, KEPT));
}

export function dropTicket(token: string): void {
  remember(KEY, tickets().filter((ticket) => ticket.token !== token));
}
