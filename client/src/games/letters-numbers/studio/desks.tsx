import { Check, CheckCheck, Hand, Hourglass, type IconNode, Moon, X } from "lucide";
import { Avatar, classes, Icon, PlayerName, playerStyle } from "../../../ui/kit.ts";
import type { Contestant, RoundView } from "../protocol.ts";
import { isClass, type RoundProps } from "../seat.ts";
import "./desks.css";

interface Status {
  text: string;
  icon?: IconNode;
  tone?: "good" | "bad" | "busy";
}

function status(player: Contestant, round: RoundView): Status {
  if (!player.playing) return { text: round.tie_break ? "Watching" : "Up next", icon: Hourglass };
  if (!player.connected) return { text: "Away", icon: Moon };
  if (round.stage === "picking") {
    return player.id === round.picker
      ? { text: "Picking", icon: Hand, tone: "busy" }
      : { text: "" };
  }
  if (player.buzzes) return { text: player.ready ? "Out" : "Not it", icon: X, tone: "bad" };
  if (player.ready && round.kind === "conundrum") return { text: "Stumped", icon: X };
  if (player.ready) return { text: "Done", icon: CheckCheck, tone: "good" };
  return player.answered ? { text: "Answered", icon: Check, tone: "good" } : { text: "Thinking" };
}

/** Every player, with their score and how far they have got. Each screen lays the desks out. */
export function Desks({ seat, round }: RoundProps) {
  const view = seat.view.value;
  const { players } = view;
  const size = players.length > 8 ? "crowd" : players.length > 3 ? "group" : "few";
  return (
    <ul class={`ln-desks ln-desks-${size}`} aria-label="Players">
      {players.map((player) => {
        const { text, icon, tone } = status(player, round);
        return (
          <li
            // A new key shakes the desk again at each wrong buzz.
            key={`${player.id} ${player.buzzes}`}
            class={classes("ln-desk", tone && `ln-desk-${tone}`)}
            style={playerStyle(player)}
          >
            <span class="ln-desk-face">
              <Avatar player={player} />
              {icon && (
                <span key={text} class="ln-badge">
                  <Icon of={icon} />
                </span>
              )}
            </span>
            <span class="ln-desk-words">
              <PlayerName player={player} />
              <span class={isClass(view) ? "visually-hidden" : "ln-desk-status"}>{text}</span>
              <strong class="ln-desk-score">{player.score}</strong>
            </span>
          </li>
        );
      })}
    </ul>
  );
}
