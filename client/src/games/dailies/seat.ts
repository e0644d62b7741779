import { computed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Seat } from "../../net/seat.ts";
import type { SheetView } from "../crossword/protocol.ts";
import type { GameProtocol, View } from "./protocol.ts";

export type DailySeat = Seat<GameProtocol>;

/** The Murder's sealed words, in the order of their sheets. */
export const PARTS = ["culprit", "weapon", "place"] as const;
export type Part = typeof PARTS[number];

export const PART_NAMES: Record<Part, string> = {
  culprit: "Culprit",
  weapon: "Weapon",
  place: "Place",
};

export function sealedSheet(view: View, part: Part): SheetView | undefined {
  return view.sheets.filter(({ sealed }) => sealed)[PARTS.indexOf(part)];
}

/** The seat as the crossword's desk should show it: a Murder's sheets titled, and points only in a race. */
export function useDeskSeat(seat: DailySeat): DailySeat {
  return useMemo(() => ({
    ...seat,
    view: computed(() => {
      const view = seat.view.value;
      const witnesses = view.sheets.filter(({ sealed }) => !sealed);
      const murder = witnesses.length < view.sheets.length;
      const sheets = view.sheets.map((sheet) => {
        const part = PARTS.find((part) => sealedSheet(view, part) === sheet);
        if (part) return { ...sheet, title: PART_NAMES[part] };
        return murder ? { ...sheet, title: `Witness ${witnesses.indexOf(sheet) + 1}` } : sheet;
      });
      const happenings = view.happenings.map((each) => view.chase ? each : { ...each, points: 0 });
      return { ...view, sheets, happenings };
    }),
  }), [seat]);
}
