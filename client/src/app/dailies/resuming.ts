/** Which of a device's goes an address stands for. */

import type { Dailies, OwnGo } from "../../net/protocol.ts";
import { mainGo, standing, unfinishedGoes } from "../../room/daily/listing.ts";

/** `daily/KIND/DATE/WHICH`, where the last is a go's code or "again". Both may be left out. */
export interface Wanted {
  kind: string;
  date?: string;
  which?: string;
}

/** The go that a puzzle's page shows in place of its cover. */
export function goToOpen(
  dailies: Dailies,
  { kind, date, which }: Wanted,
  wasJustOpen: (go: OwnGo) => boolean,
): OwnGo | undefined {
  if (which === "again") return standing(dailies, kind).unfinished;
  const begun = unfinishedGoes(dailies).filter((go) => go.kind === kind);
  const interrupted = date ? undefined : begun.find((go) => go.ranked && wasJustOpen(go));
  return begun.find(({ code }) => code === which) ?? mainGo(dailies, kind) ?? interrupted;
}

/** The unfinished goes that none of the day's own cards leads to, the latest day first. */
export function leftOver(dailies: Dailies): OwnGo[] {
  return unfinishedGoes(dailies)
    .filter((go) => go !== mainGo(dailies, go.kind))
    .sort((a, b) => b.date.localeCompare(a.date));
}
