/** A crossword as any game played on one shows it, and ways to find things on it. */

import type { Seat } from "../../net/seat.ts";
import type { TableView } from "../../room/game.ts";
import type { CrosswordView, Guess, GuessDraft, SheetView, SumPreview } from "./protocol.ts";

export interface Crossword extends CrosswordView {
  /** Every tile's letter, for a viewer who may see through the face-down ones. */
  hidden_rows?: string[];
}

/** A game may have drafts and previews of its own, beside those of a guess. */
interface Tagged {
  type: string;
}

export type CrosswordSeat = Seat<{
  view: TableView & Crossword;
  command: Guess;
  draft: GuessDraft | Tagged;
  preview: SumPreview | Tagged;
}>;

export function isGuess(draft: Tagged | undefined): draft is GuessDraft {
  return draft?.type === "guess";
}

export function isSum(preview: Tagged | undefined): preview is SumPreview {
  return preview?.type === "sum";
}

export interface Square {
  row: number;
  col: number;
}

export type Direction = SheetView["direction"];

/** An empty square on the board, or an unfilled one in a line. */
export const GAP = ".";

/** Whether a family room has turned a word into asterisks. */
export function isMasked(word: string): boolean {
  return word.includes("*");
}

export function sameSquare(a: Square, b: Square | null | undefined): boolean {
  return a.row === b?.row && a.col === b.col;
}

export function along({ row, col }: Square, direction: Direction, steps: number): Square {
  return direction === "across" ? { row, col: col + steps } : { row: row + steps, col };
}

export function squaresOf(sheet: SheetView): Square[] {
  return Array.from({ length: sheet.length }, (_, i) => along(sheet, sheet.direction, i));
}

export function covers(sheet: SheetView, square: Square): boolean {
  return squaresOf(sheet).some((each) => sameSquare(each, square));
}

const ARROWS: Record<string, [Direction, number] | undefined> = {
  ArrowLeft: ["across", -1],
  ArrowRight: ["across", 1],
  ArrowUp: ["down", -1],
  ArrowDown: ["down", 1],
};

/** Where an arrow key leads, stopping at the edge. Null for any other key. */
export function afterArrow(from: Square, key: string, size: number): Square | null {
  const arrow = ARROWS[key];
  if (!arrow) return null;
  const { row, col } = along(from, ...arrow);
  const onBoard = (index: number) => Math.max(0, Math.min(size - 1, index));
  return { row: onBoard(row), col: onBoard(col) };
}

/** There is no I or O, which would read as figures beside a row's number. */
export function columnName(col: number): string {
  return "ABCDEFGHJKLMNPQ"[col]!;
}

/** A map reference: "F6". */
export function squareName({ row, col }: Square): string {
  return `${columnName(col)}${row + 1}`;
}

export function findSheet(
  { sheets }: Pick<Crossword, "sheets">,
  id: number | undefined,
): SheetView | undefined {
  return sheets.find((sheet) => sheet.id === id);
}

export function isAllBoxes({ marks }: { marks: string }): boolean {
  return !/[^B]/.test(marks);
}

/** The guess that cracked a sheet. There is none if it is hidden, or came free. */
export function crackingGuess({ guesses }: SheetView): SheetView["guesses"][number] | undefined {
  return guesses.find(isAllBoxes);
}

/** Whether a sheet's guess at `index` is the newest at the table. */
export function isNewest({ log }: Crossword, sheet: SheetView, index: number): boolean {
  return log[0]?.sheet === sheet.id && index === sheet.guesses.length - 1;
}
