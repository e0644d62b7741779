import type { ComponentChildren } from "preact";
import { Loading } from "../ui/frames/page.tsx";
import { Unloaded } from "../ui/loading/broken.tsx";
import { useLoad } from "../ui/loading/load.ts";
import { useCatalogue } from "./catalogue.ts";
import { GameContext, type GameModule } from "./game.ts";

/** Fetches a game's code, and then shows what `children` makes of it. */
export function WithGame(
  { kind, children }: { kind: string; children(game: GameModule): ComponentChildren },
) {
  const catalogue = useCatalogue();
  const { problem } = useLoad(() => catalogue.load(kind), kind);
  const game = catalogue.loaded(kind);
  if (!game) return problem ? <Unloaded /> : <Loading />;
  return <GameContext.Provider value={game}>{children(game)}</GameContext.Provider>;
}
