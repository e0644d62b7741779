/** Detectives' unsent lines. A draft with no text is a sheet that is open but not yet typed on. */

import type { PlayerView } from "../../net/protocol.ts";
import { type CrosswordSeat, findSheet, GAP, isGuess, isMasked } from "./crossword.ts";
import type { SheetView } from "./protocol.ts";

export interface LiveLine {
  player: PlayerView;
  sheet: SheetView;
  text: string;
}

/** Who is at work on which hidden sheet, and what they have typed. */
export function liveLines(seat: CrosswordSeat): LiveLine[] {
  const view = seat.view.value;
  return view.players.flatMap((player) => {
    const draft = seat.drafts.value[player.id];
    if (!isGuess(draft) || !player.connected) return [];
    const sheet = findSheet(view, draft.sheet);
    return sheet?.aids ? [{ player, sheet, text: draft.text.toUpperCase() }] : [];
  });
}

/** `text` at the sheet's length, with what is proved in its gaps. */
export function withProved(sheet: SheetView, text: string): string {
  return [...text.padEnd(sheet.length, GAP).slice(0, sheet.length)]
    .map((letter, i) => letter === GAP ? sheet.aids?.proved[i] ?? GAP : letter)
    .join("");
}

/** Where entry starts: the last attempt that can be read, under whatever is proved. */
export function startingLine(sheet: SheetView): string {
  const previous = sheet.guesses.filter(({ word }) => !isMasked(word)).pop()?.word;
  return [...withProved(sheet, "")]
    .map((letter, i) => letter === GAP ? previous?.[i] ?? GAP : letter)
    .join("");
}
