/** Only a shared screen fetches these, and only once the house is in the chair. */

import { onDemand } from "../../../ui/kit.ts";

export const Heckler = onDemand(async () => (await import("./speech.tsx")).Heckler);
export const Opening = onDemand(async () => (await import("./opening.tsx")).Opening);
