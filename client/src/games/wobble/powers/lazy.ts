/** Cards and their art are fetched only by a table that plays with powers. */

import { onDemand } from "../../../ui/loading/on-demand.tsx";

export const Cast = onDemand(async () => (await import("./chunk.ts")).Cast);
export const Hand = onDemand(async () => (await import("./chunk.ts")).Hand);
export const PowersButton = onDemand(async () => (await import("./chunk.ts")).PowersButton);
