/** When a villain speaks, and which line. It depends on nothing but the view. */

import { crackingGuess } from "../../crossword/crossword.ts";
import { guessOf } from "../../crossword/news.ts";
import type { GuessView, Happening } from "../../crossword/protocol.ts";
import { isCrack } from "../../crossword/timing.ts";
import { gap, inRotation, isNearMiss, lettersFound } from "../play/standing.ts";
import type { View } from "../protocol.ts";
import type { Cue, Script } from "./lines/script.ts";

/** A play worth crowing over, and a lead worth worrying about. */
const BIG_WORD = 11;
const CLOSE_GAP = 8;

export interface Prompt {
  cue: Cue;
  /** It counts up through a match, so that the cue's lines come in turn. */
  turn: number;
}

/** What the villain is reacting to: the newest thing that they would have a view on. */
export function promptOf(view: View): Prompt {
  if (view.winner) return { cue: view.winner === "detectives" ? "arrest" : "getaway", turn: 0 };
  if (view.round <= 1 && view.log.length === 0) return { cue: "opening", turn: 0 };
  const prompts = view.happenings.flatMap((happening) => reaction(view, happening) ?? []);
  return prompts.pop() ?? wordLaid(view, 0);
}

function reaction(view: View, happening: Happening): Prompt | null {
  if (happening.kind === "laid") return wordLaid(view, happening.points ?? 0);
  if (isCrack(happening)) {
    const turn = view.sheets.filter((sheet) => crackingGuess(sheet)).length;
    return { cue: gap(view) <= CLOSE_GAP ? "close_gap" : "crack", turn };
  }
  const guess = happening.kind === "guessed" && guessOf(view, happening);
  if (!guess) return null;
  const tally = (test: (each: GuessView) => boolean) =>
    view.sheets.flatMap(({ guesses }) => guesses).filter(test).length;
  if (isCleanMiss(guess)) return { cue: "clean_miss", turn: tally(isCleanMiss) };
  return isNearMiss(guess) ? { cue: "near_miss", turn: tally(isNearMiss) } : null;
}

function wordLaid(view: View, points: number): Prompt {
  if (view.last_round) return { cue: "last_round", turn: 0 };
  if (view.round <= 1) return { cue: "opening", turn: 0 };
  if (points < BIG_WORD) return { cue: "laid", turn: view.round };
  const turn = view.sheets.filter((sheet) => (sheet.points ?? 0) >= BIG_WORD).length;
  return { cue: "big_word", turn };
}

function isCleanMiss(guess: GuessView): boolean {
  return lettersFound(guess) === 0;
}

/** Each match of a night starts at another place in the script. */
export function lineFor(script: Script, { cue, turn }: Prompt, match: number): string {
  const lines = script[cue];
  return inRotation(lines, turn + match * (lines.length > 4 ? 3 : 1));
}
