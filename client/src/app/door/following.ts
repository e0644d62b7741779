/** Which table this tab is at, as it goes from page to page. */

import { comeBack, enter, hasSeat, stay } from "../../room/entering/stay.ts";
import { takeMoveSecret } from "../../room/seat/move-link.ts";
import { route } from "../../ui/router.ts";
import { type Address, readAddress } from "../address.ts";
import { readCode } from "./code.ts";

/** The pages that a player can look at without leaving their table. */
const SIDE_TRIPS = ["replay", "night", "daily", "about"];
const KEY = "parlour.table";

export function isSideTrip({ page }: Address): boolean {
  return SIDE_TRIPS.includes(page);
}

export function followRoute(): void {
  route.subscribe(follow);
  // A link to the page in view loads nothing, though it may bring a seat.
  addEventListener("hashchange", follow);
}

function follow(): void {
  const address = readAddress(route.peek());
  const current = stay.peek();
  const joining = address.page === "join" && !address.query.has("watch");
  const code = joining
    ? readCode(address.rest)
    : isSideTrip(address)
    ? current?.code ?? lastTable()
    : "";
  noteTable(code);

  const move = joining && code && takeMoveSecret();
  if (move) enter(code, { move });
  else if (current?.code !== code || !hasSeat(current)) comeBack(code);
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
