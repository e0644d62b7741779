import { Undo2 } from "lucide";
import { tickets } from "../../net/tickets.ts";
import { LinkButton } from "../../ui/controls/button.tsx";
import { route } from "../../ui/router.ts";
import { useCatalogue } from "../catalogue.ts";
import "./way-back.css";

/** A room that has been idle for this long has closed. */
const DAY_MS = 24 * 60 * 60 * 1000;

/** A link to the table at which this device last sat, if its game is unfinished and not in view. */
export function WayBack() {
  const catalogue = useCatalogue();
  const ticket = tickets().find(({ game, phase }) => catalogue.poster(game) && phase !== "over");
  if (!ticket || Date.now() - ticket.usedAt > DAY_MS) return null;
  const path = `join/${ticket.code}`;
  if (route.value === path) return null;
  return (
    <LinkButton class="way-back" icon={Undo2} href={path}>
      Back to your game of {catalogue.poster(ticket.game)!.title}
    </LinkButton>
  );
}
