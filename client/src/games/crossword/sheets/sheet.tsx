import type { ComponentChildren } from "preact";
import { classes, count, memo, PlayerName, playerStyle, Tile } from "../../../ui/kit.ts";
import { Marker } from "../board/marker.tsx";
import { GAP } from "../crossword.ts";
import { type LiveLine, withProved } from "../lines.ts";
import type { SheetView } from "../protocol.ts";
import { Clues } from "./clues.tsx";
import "./sheet.css";

export function sheetFacts(sheet: SheetView): string {
  const length = count(sheet.length, "letter");
  if (sheet.sum === null) return `${length}, sealed`;
  return `${length}, sum ${sheet.sum}, ${
    sheet.blanks ? count(sheet.blanks, "blank") : "no blanks"
  }`;
}

interface SheetProps {
  sheet: SheetView;
  name: string;
  children: ComponentChildren;
}

/** A paper clue sheet: its heading, what powers have revealed, and then `children`. */
export function Sheet({ sheet, name, children }: SheetProps) {
  return (
    <div
      class="w-sheet"
      role="group"
      aria-label={`${name}: ${sheetFacts(sheet)}`}
      style={{ "--length": sheet.length }}
    >
      <p class="w-sheet-head">
        <Marker sheet={sheet} />
        <strong class="w-sheet-name">{name}</strong>
        <span class="w-sheet-length">
          <b>{sheet.length}</b> letters
        </span>
        {sheet.sum === null ? <span>sealed</span> : (
          <span>
            sum <b>{sheet.sum}</b>
          </span>
        )}
        {sheet.blanks !== null && (
          <span class={sheet.blanks ? "w-sheet-blanks" : "w-sheet-no-blanks"}>
            {sheet.blanks ? count(sheet.blanks, "blank") : "no blanks"}
          </span>
        )}
      </p>
      <Clues clues={sheet.clues} />
      {children}
    </div>
  );
}

interface LineProps {
  sheet: SheetView;
  text: string;
  /** Names the line for a screen reader. */
  label: string;
  /** Letters from here on were carried over, not typed. */
  cursor?: number;
}

/** A row of squares with `text` written in and the proved letters pencilled. */
export const Line = memo(({ sheet, text, label, cursor }: LineProps) => {
  const letters = [...withProved(sheet, text)];
  const spoken = letters.map((letter) => letter === GAP ? "gap" : letter).join(" ");
  return (
    <span class="w-row w-line" role="img" aria-label={`${label}: ${spoken}`}>
      {letters.map((letter, i) => (
        <Tile
          key={i}
          look="empty"
          class={classes(
            letter !== GAP && letter === sheet.aids?.proved[i] && "w-line-proved",
            cursor !== undefined && i >= cursor && "w-line-carried",
            i === cursor && "w-line-cursor",
          )}
        >
          {letter === GAP ? "" : letter}
        </Tile>
      ))}
    </span>
  );
});

/** Somebody's line as they type it, in their colour and with their name. */
export function TypedLine({ line: { player, sheet, text } }: { line: LiveLine }) {
  return (
    <div class="w-typed" style={playerStyle(player)}>
      <Line sheet={sheet} text={text} label={`${player.name}’s line`} />
      <PlayerName player={player} />
    </div>
  );
}
