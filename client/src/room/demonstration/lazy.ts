/** A demonstration's code is apart from the room's, so that no game waits for it. */

import { onDemand } from "../../ui/loading/on-demand.tsx";

const load = () => import("./chunk.ts");

export const DemonstrationScreen = onDemand(async () => (await load()).DemonstrationScreen);
export const DemonstrationPhone = onDemand(async () => (await load()).DemonstrationPhone);
export const DemonstrationStrip = onDemand(async () => (await load()).DemonstrationStrip);
export const Rerun = onDemand(async () => (await load()).Rerun);
