/** How a game suits the people who are here. */

import { count } from "../../ui/wording.ts";
import { members, type Poster, type TableView } from "../game.ts";

/** "1–5 players". */
export function headcount({ seats }: Pick<Poster, "seats">): string {
  return `1–${seats} players`;
}

/** "1–5 players · 15 min · Teamwork". */
export function billing(poster: Poster): string {
  return `${headcount(poster)} · ${poster.minutes} min · ${poster.manner}`;
}

/** Computers leave when the game changes, and those who are sitting out want no seat. */
export function fit({ seats }: Pick<Poster, "seats">, view: TableView) {
  const keen = members(view)
    .filter(({ id, computer }) => !computer && !view.sitting_out.includes(id)).length;
  const spare = keen - seats;
  return spare > 0
    ? { everyone: false, text: `${seats} play, ${count(spare, "watches", "watch")}` }
    : { everyone: true, text: "Everyone plays" };
}
