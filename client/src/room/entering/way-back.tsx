import { Undo2 } from "lucide";
import { findRoom, isNotFound } from "../../net/api.ts";
import { type Ticket, tickets } from "../../net/tickets.ts";
import { LinkButton } from "../../ui/controls/button.tsx";
import { useLoad } from "../../ui/loading/load.ts";
import { route } from "../../ui/router.ts";
import { useCatalogue } from "../catalogue.ts";
import "./way-back.css";

/** A room that has been idle for this long has closed. */
const DAY_MS = 24 * 60 * 60 * 1000;
const MOST_TABLES = 3;

/** A link to the table at which this device last sat, if its game is unfinished and not in view. */
export function WayBack() {
  const catalogue = useCatalogue();
  const kept = tickets()
    .filter(({ game, usedAt }) => catalogue.poster(game) && Date.now() - usedAt < DAY_MS)
    .slice(0, MOST_TABLES);
  const inView = route.value === `join/${kept[0]?.code}`;
  const { value: tables = kept } = useLoad(
    async () => inView ? kept : (await Promise.all(kept.map(asItStands))).flat(),
    null,
  );
  const table = tables.find(({ phase }) => phase !== "over");
  if (inView || !table?.game) return null;
  return (
    <LinkButton class="way-back" icon={Undo2} href={`join/${table.code}`}>
      Back to your game of {catalogue.title(table.game)}
    </LinkButton>
  );
}

/** A table may have changed its game since the ticket was written, or have closed. */
async function asItStands(ticket: Ticket): Promise<Ticket[]> {
  try {
    return [{ ...ticket, ...await findRoom(ticket.code) }];
  } catch (error) {
    return isNotFound(error) ? [] : [ticket];
  }
}
