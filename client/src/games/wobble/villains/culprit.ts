/** Whom the detectives are chasing. */

import type { View } from "../protocol.ts";
import { HOUSE, nameOf } from "../seat.ts";

export const MASTERMINDS = [
  "wordsmith",
  "senator_golden",
  "mad_bomber",
  "doctor_dee",
  "spider_queen",
] as const;

/** A mastermind's card, or the house as itself. */
export type VillainId = (typeof MASTERMINDS)[number] | typeof HOUSE;

export interface Villain {
  id: VillainId;
  name: string;
}

export function isVillain(card: string): card is (typeof MASTERMINDS)[number] {
  return MASTERMINDS.some((each) => each === card);
}

/** The villain on a card. On any other card it is the house. */
export function villainOn(card: string): VillainId {
  return isVillain(card) ? card : HOUSE;
}

/** The part that the house is playing. Null while a person has the chair, since they play none. */
export function villainOf(view: View): Villain | null {
  if (view.chair.holder !== HOUSE) return null;
  if (view.case) return { id: villainOn(view.case.villain), name: view.case.villain_name };
  const card = view.powers?.cards.find(({ side, holder }) => side === "mastermind" && holder);
  return card
    ? { id: villainOn(card.id), name: card.name }
    : { id: HOUSE, name: nameOf(view, HOUSE) };
}

/** A name to begin a sentence with. The house goes by the part that it is playing. */
export function billing(view: View, player: string | null | undefined): string {
  return (player === HOUSE && villainOf(view)?.name) || nameOf(view, player);
}
