/** The dialogs about a table's own words. Most games never open one, so none waits for them. */

import { onDemand } from "../../ui/loading/on-demand.tsx";

const load = () => import("./chunk.ts");

export const AppealQuestion = onDemand(async () => (await load()).AppealQuestion);
export const Hearing = onDemand(async () => (await load()).Hearing);
export const AllowedWords = onDemand(async () => (await load()).AllowedWords);
export const PackDialog = onDemand(async () => (await load()).PackDialog);
