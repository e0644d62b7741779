/** How a game suits the people who are here. */

import { count } from "../../ui/wording.ts";
import { members, type Poster, type TableView } from "../game.ts";

type Capacity = Pick<Poster, "seats" | "fewest">;

/** "1–5 players". */
export function headcount({ seats, fewest = 1 }: Capacity): string {
  return `${fewest}–${seats} players`;
}

/** "1–5 players · 15 min · Teamwork". */
export function billing(poster: Poster): string {
  return `${headcount(poster)} · ${poster.minutes} min · ${poster.manner}`;
}

/** Computers leave when the game changes, and those who are sitting out want no seat. */
export function fit({ seats, fewest = 1 }: Capacity, view: TableView) {
  const keen = members(view)
    .filter(({ id, computer }) => !computer && !view.sitting_out.includes(id)).length;
  if (fewest > 1 && keen < fewest) return { everyone: false, text: `Needs ${fewest} people` };
  const spare = keen - seats;
  return spare > 0
    ? { everyone: false, text: `${seats} play, ${count(spare, "watches", "watch")}` }
    : { everyone: true, text: "Everyone plays" };
}
