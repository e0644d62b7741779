/** Every game that this client can show. A game's code is fetched only when it is needed. */

import type { ComponentType } from "preact";
import { StudioArt } from "../games/letters-numbers/poster.tsx";
import { TownArt } from "../games/wobble/poster.tsx";
import type { GameModule, Mood } from "../room/game.ts";

/** How a table game is advertised before its code is loaded. */
export interface Poster {
  title: string;
  mood: Mood;
  pitch: string;
  players: string;
  Art: ComponentType;
}

interface Listing {
  load(): Promise<{ default: GameModule }>;
  /** A game with a poster is offered wherever a room can be opened. */
  poster?: Poster;
}

/** By the `game` of a view. */
export const GAMES: Record<string, Listing> = {
  wobble: {
    load: () => import("../games/wobble/game.tsx"),
    poster: {
      title: "Wobble Mysteries",
      mood: "night",
      pitch:
        "A mastermind hides a crossword. Crack it together, guess by guess, before the getaway.",
      players: "1–5 players · Teamwork",
      Art: TownArt,
    },
  },
  "letters-numbers": {
    load: () => import("../games/letters-numbers/game.tsx"),
    poster: {
      title: "Letters & Numbers",
      mood: "studio",
      pitch:
        "Find the longest word, hit the target and buzz for the conundrum, all against the clock.",
      players: "1–20 players · Head to head",
      Art: StudioArt,
    },
  },
  daily: { load: () => import("../games/dailies/game.tsx") },
};

export interface TableGame {
  game: string;
  poster: Poster;
}

export const TABLE_GAMES: readonly TableGame[] = Object.entries(GAMES)
  .flatMap(([game, { poster }]) => poster ? [{ game, poster }] : []);

export function findPoster(game: string | undefined): Poster | undefined {
  return GAMES[game ?? ""]?.poster;
}

/** Fetch a game's code while a name is being typed. A failure shows when the code is needed. */
export function preload(game: string | undefined): void {
  GAMES[game ?? ""]?.load().catch(() => {});
}
