/** What there is to play. The app lists the games, so that a room can offer them and know none. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Daily } from "./daily/listing.ts";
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
  private readonly modules = new Map<string, GameModule>();

  /** `listings` go by the `game` of a view. */
  constructor(
    private readonly listings: Record<string, Listing>,
    readonly dailies: readonly Daily[],
  ) {
    this.tableGames = Object.entries(listings)
      .flatMap(([game, { poster }]) => poster ? [{ game, poster }] : []);
  }

  poster(game: string | undefined): Poster | undefined {
    return this.listings[game ?? ""]?.poster;
  }

  daily(kind: string): Daily | undefined {
    return this.dailies.find((daily) => daily.kind === kind);
  }

  title(game: string): string {
    return this.poster(game)?.title ?? "another game";
  }

  async load(game: string): Promise<GameModule> {
    const module = (await this.listings[game]!.load()).default;
    this.modules.set(game, module);
    return module;
  }

  /** A game's code, if it has already come. */
  loaded(game: string): GameModule | undefined {
    return this.modules.get(game);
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
