/** The small print around a detective's line. */

import { Check, Lightbulb, SearchCheck, TriangleAlert } from "lucide";
import type { ComponentChildren } from "preact";
import type { PlayerView } from "../../../net/protocol.ts";
import { Icon, mention, PlayerName, playerStyle } from "../../../ui/kit.ts";
import {
  crackingGuess,
  type Crossword,
  type CrosswordSeat,
  GAP,
  isGuess,
  isSum,
} from "../crossword.ts";
import { type LiveLine, withProved } from "../lines.ts";
import { theSheet } from "../places.ts";
import type { SheetView } from "../protocol.ts";
import "./notes.css";

/** What the rest of the team is typing. */
export function Colleagues({ lines }: { lines: readonly LiveLine[] }) {
  return (
    <ul class="w-colleagues" aria-label="Your team is typing">
      {lines.map(({ player, sheet, text }) => (
        <li key={player.id} style={playerStyle(player)}>
          <PlayerName player={player} />
          <b>{withProved(sheet, text).replaceAll(GAP, "·")}</b>
        </li>
      ))}
    </ul>
  );
}

export function Coach({ children }: { children: ComponentChildren }) {
  return (
    <p class="w-coach">
      <Icon of={Lightbulb} />
      <span>{children}</span>
    </p>
  );
}

interface BeatenProps {
  crossword: Crossword;
  sheet: SheetView;
  players: readonly PlayerView[];
}

/** Why the sheet that a detective was working on has closed. */
export function Beaten({ crossword, sheet, players }: BeatenProps) {
  const guess = crackingGuess(sheet);
  const name = theSheet(crossword, sheet);
  const who = mention(players.find(({ id }) => id === guess?.player));
  return (
    <p class="w-coach w-beaten">
      <Icon of={SearchCheck} />
      <span>
        {guess ? `${who} cracked ${name}` : `The team got ${name} for free`}, so it is closed.
      </span>
    </p>
  );
}

/** The server's sum of the line on `sheet`, against the sheet's own. */
export function Sum({ seat, sheet }: { seat: CrosswordSeat; sheet: LiveLine["sheet"] }) {
  const { draft, preview } = seat.preview.value ?? {};
  if (!isSum(preview) || !isGuess(draft)) return null;
  if (draft.sheet !== sheet.id || !draft.text) return null;
  return (
    <span class={preview.can_match ? "w-sum-fits" : "w-sum-off"}>
      <Icon
        of={preview.can_match ? Check : TriangleAlert}
        label={preview.can_match ? "Can add up" : "Cannot add up"}
      />{" "}
      {preview.sum} of {sheet.sum}
    </span>
  );
}
