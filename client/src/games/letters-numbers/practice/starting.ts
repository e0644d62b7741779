/** Beginning a drill, set up as this device last had one. */

import { request } from "../../../net/api.ts";
import { deviceSecret } from "../../../net/device.ts";
import type { NewDrill, StartedDrill } from "../../../net/protocol.ts";
import { preference } from "../../../net/storage.ts";
import { dropTicket, keepTicket, tickets } from "../../../net/tickets.ts";
import { DRILL, type Kind } from "./listing.ts";
import type { DrillSettings } from "./protocol.ts";

/** Enough for a few tabs, and too few to crowd out the seats at any table. */
const TICKETS_KEPT = 3;

export const lastKind = preference<Kind>("drill-kind", "letters");
export const lastSettings = preference<DrillSettings | null>("drill-settings", null);

/** Resolves to the drill's code, whose ticket this device then holds. */
export async function startDrill(kind: Kind): Promise<string> {
  const body: NewDrill = { device: deviceSecret(), options: { ...lastSettings.value } };
  const { code, token } = await request<StartedDrill>(`api/drills/${kind}`, { body });
  lastKind.value = kind;
  keepTicket(code, token, { game: DRILL });
  const held = tickets().filter(({ game }) => game === DRILL);
  for (const old of held.slice(TICKETS_KEPT)) dropTicket(old.token);
  return code;
}
