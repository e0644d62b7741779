/** A result to pass on, which spoils nothing: it holds no tile, nor any round's points. */

import { clock, count } from "../../../ui/wording.ts";
import type { RecapRound } from "../protocol.ts";
import type { View } from "./protocol.ts";

type Round = Pick<RecapRound, "kind" | "found_by" | "answers">;
type Shared = Pick<View, "number" | "ranked" | "result"> & { recap: readonly Round[] };

const KIND_EMOJI = { letters: "🔤", numbers: "🔢", conundrum: "❓" };
const GRADE_EMOJI = { best: "🟩", scored: "🟨", missed: "⬛" };

export type Grade = keyof typeof GRADE_EMOJI;

export function grade({ found_by, answers }: Round): Grade {
  return found_by.length ? "best" : answers[0]?.points ? "scored" : "missed";
}

export function shareText({ number, ranked, result, recap }: Shared): string {
  return [
    `Word Parlour Letters & Numbers No. ${number}${ranked ? "" : " (practice)"}`,
    `${count(result?.score ?? 0, "point")} · ${clock(result?.millis ?? 0)}`,
    recap.map(({ kind }) => KIND_EMOJI[kind]).join(""),
    recap.map((round) => GRADE_EMOJI[grade(round)]).join(""),
  ].join("\n");
}
