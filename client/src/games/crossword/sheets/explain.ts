/** Marks, put into words. */

import { isMasked } from "../crossword.ts";

export interface Marked {
  word: string;
  marks: string;
}

export function markName(mark: string | undefined): "box" | "line" | "miss" {
  return mark === "B" ? "box" : mark === "L" ? "line" : "miss";
}

/** "CAT: C box, A miss, T line". */
export function spokenMarks({ word, marks }: Marked): string {
  if (isMasked(word)) return `a hidden word: ${[...marks].map(markName).join(", ")}`;
  return `${word}: ${[...word].map((letter, i) => `${letter} ${markName(marks[i])}`).join(", ")}`;
}

/** What the mark at `index` says about the answer. */
export function explain({ word, marks }: Marked, index: number): string {
  const letter = isMasked(word) ? "this letter" : word[index];
  const mark = markName(marks[index]);
  if (mark === "box") return `A box: ${letter} is in exactly this place.`;
  if (mark === "line") return `A line: ${letter} is in the word, but somewhere else.`;
  if (isMasked(word)) return "A miss: the word has no copy of this letter left to mark.";
  const marked = [...word].filter((each, i) => each === letter && marks[i] !== ".").length;
  if (marked === 0) return `A miss: the word has no ${letter}.`;
  return marked === 1
    ? `A miss: the word has only one ${letter}, and another ${letter} in this guess took its mark.`
    : `A miss: the word has only ${marked} ${letter}s, and others in this guess took their marks.`;
}
