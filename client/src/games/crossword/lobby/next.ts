import type { TableView } from "../../../room/game.ts";
import { findHost } from "../../../room/kit.ts";
import { mention } from "../../../ui/kit.ts";

/** What a lobby that could start is waiting for. */
export function whatNext(view: TableView): string {
  return `${mention(findHost(view))} starts the game when everyone is in`;
}
