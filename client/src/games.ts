/** Every game that this client can show. A game's code is fetched only when it is needed. */

import type { GameModule } from "./ui/game.ts";

/** By the `game` of a view. Each module's default export is its `GameModule`. */
export const GAMES: Record<string, () => Promise<{ default: GameModule }>> = {
  wobble: () => import("./wobble/game.tsx"),
  "letters-numbers": () => import("./letters-numbers/game.tsx"),
  daily: () => import("./dailies/game.tsx"),
};
