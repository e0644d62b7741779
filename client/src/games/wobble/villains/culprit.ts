/** Whom the detectives are chasing. */

import type { CaseView, View } from "../protocol.ts";
import { HOUSE, nameOf } from "../seat.ts";

/** A mastermind's card, or the house as itself. */
export type VillainId = CaseView["villain"] | typeof HOUSE;

export interface Villain {
  id: VillainId;
  name: string;
}

/** The part that the house is playing. Null while a person has the chair, since they play none. */
export function villainOf(view: View): Villain | null {
  if (view.chair.holder !== HOUSE) return null;
  if (view.case) return { id: view.case.villain, name: view.case.villain_name };
  const card = view.powers?.cards.find(({ side, holder }) => side === "mastermind" && holder);
  return card ? { id: card.id, name: card.name } : { id: HOUSE, name: nameOf(view, HOUSE) };
}

/** A name to begin a sentence with. The house goes by the part that it is playing. */
export function billing(view: View, player: string | null | undefined): string {
  return (player === HOUSE && villainOf(view)?.name) || nameOf(view, player);
}
