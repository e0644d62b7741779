/** What there is to play. The app lists the games, so that a room can offer them and know none. */

import { type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { GameModule, Poster } from "./game.ts";

interface Listing {
  load(): Promise<{ default: GameModule }>;
  /** A game with a poster is one that a table can play. */
  poster?: Poster;
}

export interface TableGame {
  game: string;
  poster: Poster;
}

export class Catalogue {
  readonly tableGames: readonly TableGame[];

  /** `listings` go by the `game` of a view. `SoloLinks` lead to what can be played alone. */
  constructor(
    private readonly listings: Record<string, Listing>,
    readonly SoloLinks: ComponentType,
  ) {
    this.tableGames = Object.entries(listings)
      .flatMap(([game, { poster }]) => poster ? [{ game, poster }] : []);
  }

  poster(game: string | undefined): Poster | undefined {
    return this.listings[game ?? ""]?.poster;
  }

  async load(game: string): Promise<GameModule> {
    return (await this.listings[game]!.load()).default;
  }

  /** Fetch a game's code while a name is being typed. A failure shows when the code is needed. */
  preload(game: string | undefined): void {
    if (game) this.load(game).catch(() => {});
  }
}

export const CatalogueContext = createContext<Catalogue | null>(null);

export function useCatalogue(): Catalogue {
  return useContext(CatalogueContext)!;
}
