import type { TableView } from "../../../room/game.ts";
import { members } from "../../../room/kit.ts";
import { mention } from "../../../ui/kit.ts";

/** What a lobby that could start is waiting for. */
export function whatNext(view: TableView): string {
  const host = members(view).find(({ id }) => id === view.host);
  return `${mention(host)} starts the game when everyone is in`;
}
