/** A result to pass on, which spoils nothing: it holds no letter, length or place on the board. */

import { clock } from "../../ui/wording.ts";
import { isAllBoxes } from "../crossword/crossword.ts";
import type { SheetView } from "../crossword/protocol.ts";
import { PUZZLES } from "./listings.tsx";
import type { View } from "./protocol.ts";
import { PARTS } from "./seat.ts";

type Shared = Pick<View, "kind" | "number" | "ranked" | "result" | "verdict"> & {
  sheets: Pick<SheetView, "guesses" | "cracked" | "sealed">[];
};

const PART_EMOJI = { culprit: "👤", weapon: "🗡️", place: "📍" };

const SQUARE_EMOJI = { cold: "⬛", warm: "🟨", cracked: "🟩", free: "🟦", unsolved: "🟥" };
type Square = keyof typeof SQUARE_EMOJI;

function square(marks: string): Square {
  if (isAllBoxes({ marks })) return "cracked";
  return marks.includes("B") ? "warm" : "cold";
}

/** A row for each word that was tried or cracked: a square for each guess, and how it ended. */
export function grid({ sheets }: Shared): Square[][] {
  return sheets.filter(({ guesses, cracked }) => guesses.length || cracked).map((sheet) => {
    const row = sheet.guesses.map(({ marks }) => square(marks));
    return row.includes("cracked") ? row : [...row, sheet.cracked ? "free" : "unsolved"];
  });
}

export function shareText(view: Shared): string {
  const { kind, number, ranked, result, verdict } = view;
  const { won = false, guesses = 0, millis = 0 } = result ?? {};
  const accused = verdict?.accusation &&
    PARTS.map((part) =>
      PART_EMOJI[part] + (verdict.accusation![part] === verdict.solution[part] ? "✅" : "❌")
    );
  return [
    `Word Parlour ${PUZZLES[kind].title} No. ${number}${ranked ? "" : " (practice)"}`,
    won ? `Solved in ${guesses} · ${clock(millis)}` : "Not solved",
    ...grid(view).map((row) => row.map((square) => SQUARE_EMOJI[square]).join("")),
    ...accused ? [accused.join(" ")] : [],
  ].join("\n");
}
