/** How each table game is advertised before its code is loaded. */

import type { ComponentType } from "preact";
import type { Mood } from "../ui/game.ts";
import { StudioArt } from "./studio-art.tsx";
import { TownArt } from "./town-art.tsx";

export interface Poster {
  game: string;
  title: string;
  mood: Mood;
  pitch: string;
  players: string;
  Art: ComponentType;
}

export const POSTERS: readonly Poster[] = [
  {
    game: "wobble",
    title: "Wobble Mysteries",
    mood: "night",
    pitch: "A mastermind hides a crossword. Crack it together, guess by guess, before the getaway.",
    players: "1–5 players · Teamwork",
    Art: TownArt,
  },
  {
    game: "letters-numbers",
    title: "Letters & Numbers",
    mood: "studio",
    pitch:
      "Find the longest word, hit the target and buzz for the conundrum, all against the clock.",
    players: "1–20 players · Head to head",
    Art: StudioArt,
  },
];

export function findPoster(game: string | undefined): Poster | undefined {
  return POSTERS.find((poster) => poster.game === game);
}
