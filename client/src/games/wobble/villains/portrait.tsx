import { onDemand } from "../../../ui/kit.ts";

/**
 * A mastermind's portrait, by the id of their card. It is square and as wide as what holds it, and
 * its art is fetched when it is first shown.
 */
export const VillainPortrait = onDemand(async () => (await import("./likeness.tsx")).Likeness);
