/** An ending's pictures and credits are fetched when a game ends. */

import { onDemand } from "../../../ui/kit.ts";

export const EndingScreen = onDemand(async () => (await import("./chunk.ts")).EndingScreen);
export const Scene = onDemand(async () => (await import("./chunk.ts")).Scene);
export const Credits = onDemand(async () => (await import("./chunk.ts")).Credits);
