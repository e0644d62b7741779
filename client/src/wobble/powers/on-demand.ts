/** Cards and their art are fetched only by a table that plays with powers. */

import { onDemand } from "../on-demand.tsx";

export const Cast = onDemand(async () => (await import("./screens.ts")).Cast);
export const Hand = onDemand(async () => (await import("./screens.ts")).Hand);
export const PowersButton = onDemand(async () => (await import("./screens.ts")).PowersButton);
