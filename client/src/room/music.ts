import { type Cue, useCue } from "../ui/sound/music.ts";
import type { GameModule, TableSeat, TableView } from "./game.ts";
import { LOBBY } from "./lobby-music.ts";

/** The shared screen's music: the room's in a lobby, and the game's while it runs. */
export function useMusic(game: GameModule, seat: TableSeat): void {
  useCue(cueOf(game, seat.view.value), seat.now);
}

function cueOf(game: GameModule, view: TableView): Cue | null {
  if (view.phase === "over" || view.paused_at !== null || view.night.awards) return null;
  return view.phase === "lobby" ? { piece: LOBBY } : game.music?.(view) ?? null;
}
