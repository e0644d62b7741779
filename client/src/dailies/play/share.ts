/** A result to pass on, which spoils nothing: it holds no letter, length or place on the board. */

import type { SheetView, View } from "../protocol.ts";
import { PUZZLES } from "../puzzles.ts";
import { clock } from "../wording.ts";
import { PARTS } from "./seat.ts";

type Shared = Pick<View, "kind" | "number" | "ranked" | "result" | "verdict"> & {
  sheets: Pick<SheetView, "guesses" | "cracked" | "sealed">[];
};

const PART_EMOJI = { culprit: "👤", weapon: "🗡️", place: "📍" };

function square(marks: string): string {
  if (!/[^B]/.test(marks)) return "🟩";
  return marks.includes("B") ? "🟨" : "⬛";
}

/** A row for each word that was tried or cracked, and a square for each guess at it. */
function grid({ sheets }: Shared): string[] {
  return sheets.filter(({ guesses, cracked }) => guesses.length || cracked).map((sheet) => {
    const squares = sheet.guesses.map(({ marks }) => square(marks));
    const end = !sheet.cracked ? "🟥" : squares.includes("🟩") ? "" : "✨";
    return squares.join("") + end;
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
    ...grid(view),
    ...accused ? [accused.join(" ")] : [],
  ].join("\n");
}
