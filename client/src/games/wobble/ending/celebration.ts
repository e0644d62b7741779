import type { View } from "../protocol.ts";

/** Confetti is for the winners, and for onlookers unless the house has won. */
export function celebrates({ players, chair, winner }: View, me: string | null): boolean {
  const role = players.find(({ id }) => id === me)?.role;
  if (role) return winner === (role === "detective" ? "detectives" : "mastermind");
  if (me !== null && me === chair.owner) return false;
  return winner === "detectives" || chair.holder === chair.owner;
}
