/** Lines half typed on sheets that are not open. They outlast a reload, and never their match. */

import type { Seat } from "../../../net/seat.ts";
import { recall, remember } from "../../../net/storage.ts";

const KEY = "wobble.set-aside";

interface Kept {
  owner: string;
  /** By sheet. */
  lines: Record<number, string>;
}

function ownerOf(seat: Seat): string {
  const { code, moment } = seat.view.peek();
  return `${code} ${moment.match} ${seat.me}`;
}

export function linesSetAside(seat: Seat): Kept["lines"] {
  const kept = recall<Kept>(KEY);
  return kept?.owner === ownerOf(seat) ? kept.lines : {};
}

export function setAside(seat: Seat, sheet: number, text: string): void {
  const lines = { ...linesSetAside(seat), [sheet]: text };
  remember(KEY, { owner: ownerOf(seat), lines } satisfies Kept);
}
