/** The night's big screens. Their code is apart from the room's, so that no game waits for it. */

import { onDemand } from "../../ui/loading/on-demand.tsx";

const load = () => import("./chunk.ts");

export const IntervalScreen = onDemand(async () => (await load()).IntervalScreen);
export const FinaleScreen = onDemand(async () => (await load()).FinaleScreen);
export const FinalePhone = onDemand(async () => (await load()).FinalePhone);

/** Fetch them long before they are due. A failure shows when they are needed. */
export function preloadNight(): void {
  load().catch(() => {});
}
