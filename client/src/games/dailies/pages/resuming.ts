import type { Dailies, OwnGo } from "../../../net/protocol.ts";
import { type Kind, standing } from "../puzzles.ts";

/** The go that a puzzle's page shows in place of its cover. `date` is the one in its address. */
export function goToOpen(
  dailies: Dailies,
  kind: Kind,
  date: string | undefined,
  wasJustOpen: (go: OwnGo) => boolean,
): OwnGo | undefined {
  const { unfinished, finished } = standing(dailies, kind);
  if (date) return unfinished ?? finished ?? undefined;
  // Practice that was left unfinished does not hide the day's result.
  if (finished && !unfinished?.ranked) return finished;
  return unfinished ??
    dailies.unfinished.find((go) => go.kind === kind && go.ranked && wasJustOpen(go));
}
