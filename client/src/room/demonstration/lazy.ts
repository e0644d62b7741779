/** A demonstration's code is fetched in the lobby, so that no game waits for it. */

import { useEffect } from "preact/hooks";
import { onDemand } from "../../ui/loading/on-demand.tsx";
import type { GameModule, TableView } from "../game.ts";

const load = () => import("./chunk.ts");

export const DemonstrationScreen = onDemand(async () => (await load()).DemonstrationScreen);
export const DemonstrationPhone = onDemand(async () => (await load()).DemonstrationPhone);
export const DemonstrationStrip = onDemand(async () => (await load()).DemonstrationStrip);
export const Rerun = onDemand(async () => (await load()).Rerun);

/** A failure shows when the code is needed. */
export function usePreloadedDemonstration(game: GameModule, { phase }: TableView): void {
  useEffect(() => {
    if (phase !== "lobby" || !game.demonstration) return;
    Promise.all([load(), game.demonstration()]).catch(() => {});
  }, [game]);
}
