/** A seat at any daily. */

import type { Protocol, Seat } from "../../net/seat.ts";
import { useCatalogue } from "../catalogue.ts";
import type { TableView } from "../game.ts";
import type { Daily } from "./listing.ts";

/** The part of a view that every daily has. */
export interface GoView extends TableView {
  kind: string;
  date: string;
  number: number;
  ranked: boolean;
  result: unknown;
}

export type GoSeat = Seat<Protocol & { view: GoView }>;

export function useDaily(kind: string): Daily {
  return useCatalogue().daily(kind)!;
}
