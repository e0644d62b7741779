/** What can be done about a lock or a hidden code, which depends on who is reading. */

import { mention } from "../../ui/wording.ts";
import { members, type TableView } from "../game.ts";

export function lockAdvice(view: TableView, me: string | null): string {
  if (me !== null && me === view.host) return "You can unlock it in Room settings.";
  const host = hostAtHand(view);
  return host ? `${host} can unlock it.` : "It unlocks after ten minutes with nobody here.";
}

export function hiddenAdvice(view: TableView, me: string | null): string {
  if (me !== null && me === view.host) return "Show it again from Room settings.";
  const host = hostAtHand(view);
  return host ? `Ask ${host} for the link.` : "Only the host can show it.";
}

function hostAtHand(view: TableView): string | undefined {
  const host = members(view).find(({ id, connected }) => id === view.host && connected);
  return host && mention(host);
}
