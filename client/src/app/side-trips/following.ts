/** Which table this tab is at, as it goes from page to page. */

import { findTicket, type Ticket } from "../../net/tickets.ts";
import { comeBack, enter, hasSeat, stay } from "../../room/entering/stay.ts";
import { takeMoveSecret } from "../../room/seat/move-link.ts";
import { route } from "../../ui/browser/router.ts";
import { type Address, readAddress } from "../address.ts";
import { CATALOGUE } from "../registry.ts";
import { readCode } from "../door/code.ts";

/** The pages that a player can look at without leaving their table. */
const SIDE_TRIPS = ["replay", "night", "record", "daily", "practice", "about"];
const KEY = "parlour.table";

export function isSideTrip({ page, rest }: Address): boolean {
  return page === "join" ? soloTicket(readCode(rest)) !== undefined : SIDE_TRIPS.includes(page);
}

/** This device's ticket, if the room is no table: a daily's replay leads back to it by its code. */
export function soloTicket(code: string): Ticket | undefined {
  const ticket = findTicket(code);
  return ticket?.game && !CATALOGUE.poster(ticket.game) ? ticket : undefined;
}

export function followRoute(): void {
  route.subscribe(follow);
  // A link to the page in view loads nothing, though it may bring a seat.
  addEventListener("hashchange", follow);
}

function follow(): void {
  const address = readAddress(route.peek());
  const current = stay.peek();
  const code = isSideTrip(address) ? current?.code ?? lastTable() : tableAt(address);
  noteTable(code);

  const move = code && takeMoveSecret();
  if (move) enter(code, { move });
  else if (current?.code !== code || !hasSeat(current)) comeBack(code);
}

/** The code of the room in which this address asks for a seat, or else nothing. */
function tableAt({ page, rest, query }: Address): string {
  return page === "join" && !query.has("watch") ? readCode(rest) : "";
}

/** The table that this tab was at before it was reloaded. */
function lastTable(): string {
  try {
    return sessionStorage.getItem(KEY) ?? "";
  } catch {
    return "";
  }
}

function noteTable(code: string): void {
  try {
    sessionStorage.setItem(KEY, code);
  } catch {
    // With storage blocked there is no ticket to come back with, either.
  }
}
