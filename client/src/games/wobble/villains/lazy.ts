/** The villains' art and lines are fetched when they are first shown. */

import { onDemand } from "../../../ui/kit.ts";

export const Heckler = onDemand(async () => (await import("./speech.tsx")).Heckler);
export const Opening = onDemand(async () => (await import("./opening.tsx")).Opening);

/** By the id of a mastermind's card. It is square, and as wide as what holds it. */
export const VillainPortrait = onDemand(async () => (await import("./likeness.tsx")).Likeness);
