import { Undo2 } from "lucide";
import { findRoom, isNotFound } from "../../net/api.ts";
import type { RoomInfo } from "../../net/protocol.ts";
import { type Ticket, tickets } from "../../net/tickets.ts";
import { LinkButton } from "../../ui/controls/button.tsx";
import { useLoad } from "../../ui/loading/load.ts";
import { ago } from "../../ui/wording.ts";
import { useCatalogue } from "../catalogue.ts";
import { stay } from "./stay.ts";
import "./way-back.css";

/** A room that has been idle for this long has closed. */
const DAY_MS = 24 * 60 * 60 * 1000;
const MOST_TABLES = 3;

/** The code is shown only once the room has said that it may be. */
type Table = Ticket & Pick<RoomInfo, "code_hidden">;

const PHASES = { lobby: "In the lobby", playing: "Under way", over: "Finished" };

/** Links to the tables at which this device last sat, the latest first, unless it is at one now. */
export function WayBack() {
  return stay.value ? null : <Tables />;
}

function Tables() {
  const catalogue = useCatalogue();
  const kept: Table[] = tickets()
    .filter(({ game, usedAt }) => catalogue.poster(game) && Date.now() - usedAt < DAY_MS)
    .slice(0, MOST_TABLES)
    .map((ticket) => ({ ...ticket, code_hidden: true }));
  const { value: tables = kept } = useLoad(
    async () => (await Promise.all(kept.map(asItStands))).flat(),
    null,
  );
  if (!tables.length) return null;
  return (
    <div class="ways-back">
      {tables.map(({ code, game = "", phase = "lobby", usedAt, code_hidden }) => (
        <LinkButton key={code} class="way-back" icon={Undo2} href={`join/${code}`}>
          <span>
            Back to your game of {catalogue.title(game)}
            <small>
              {PHASES[phase]} · {ago(usedAt)}
              {!code_hidden && ` · ${code}`}
            </small>
          </span>
        </LinkButton>
      ))}
    </div>
  );
}

/** A table may have changed its game since the ticket was written, or have closed. */
async function asItStands(table: Table): Promise<Table[]> {
  try {
    return [{ ...table, code_hidden: false, ...await findRoom(table.code) }];
  } catch (error) {
    return isNotFound(error) ? [] : [table];
  }
}
