/** This tab's place at a table. It belongs to no page, so that it can outlast a look at another. */

import { signal } from "@preact/signals";
import type { JoinFrame } from "../../net/protocol.ts";
import { Visit } from "../../net/socket/visit.ts";
import { findTicket } from "../../net/tickets.ts";
import { attend } from "../use-visit.ts";

export interface Stay {
  code: string;
  /** How it began: by name, by token, or with the secret of a move. */
  greeting: JoinFrame;
  visit: Visit;
}

type Asking = Omit<JoinFrame, "type">;

export const stay = signal<Stay | null>(null);
let hangUp = () => {};

/** Ask for a seat, in place of any stay so far. */
export function enter(code: string, asking: Asking): void {
  hangUp();
  const greeting: JoinFrame = { type: "join", ...asking };
  const visit = new Visit(code, greeting);
  hangUp = attend(visit);
  stay.value = { code, greeting, visit };
}

/** Go back to this device's seat in a room. If it has none, any stay is simply over. */
export function comeBack(code: string, asking: Asking = {}): void {
  const ticket = findTicket(code);
  if (ticket) enter(code, { token: ticket.token, ...asking });
  else stepOut();
}

/** Hang up, keeping any seat for another time. */
export function stepOut(): void {
  hangUp();
  stay.value = null;
}

/** Whether it is past the door, or has no need of one. */
export function hasSeat({ greeting, visit }: Stay): boolean {
  return typeof greeting.name !== "string" || visit.seat.value !== null;
}
