import type { OpenCasebook } from "../protocol.ts";
import type { WobbleSeat } from "../seat.ts";
import { isAlone, type Kept, keptRecord } from "./kept.ts";

/** The record that this table could carry on from, and the command that would. Null if it has none. */
export function resumption(seat: WobbleSeat): (Kept & { command: OpenCasebook }) | null {
  const view = seat.view.value;
  if (view.record) return { ...view.record, command: { type: "casebook" } };
  const kept = isAlone(view, seat.me) ? keptRecord() : null;
  return kept && { ...kept, command: { type: "casebook", standing: kept.standing } };
}
