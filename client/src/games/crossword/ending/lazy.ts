import { onDemand } from "../../../ui/kit.ts";

/** Fetched only if somebody asks for it. */
export const Review = onDemand(async () => (await import("./review.tsx")).Review);
