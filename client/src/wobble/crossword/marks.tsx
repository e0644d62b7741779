/** Guesses with their marks, drawn and put into words. */

import { classes, Dialog, Tile } from "../../ui/kit.ts";
import "./marks.css";
import { PER_TILE } from "./timing.ts";

export interface Marked {
  word: string;
  marks: string;
}

export function markName(mark: string | undefined): "box" | "line" | "miss" {
  return mark === "B" ? "box" : mark === "L" ? "line" : "miss";
}

/** "CAT: C box, A miss, T line". */
export function spokenMarks({ word, marks }: Marked): string {
  return `${word}: ${[...word].map((letter, i) => `${letter} ${markName(marks[i])}`).join(", ")}`;
}

/** A guess in tiles. The marks of a `fresh` one turn one by one. */
export function MarkedWord({ guess, fresh }: { guess: Marked; fresh?: boolean }) {
  return (
    <span
      class={classes("w-row", fresh && "w-row-fresh")}
      role="img"
      aria-label={spokenMarks(guess)}
    >
      {[...guess.word].map((letter, i) => (
        <Tile
          key={i}
          look={markName(guess.marks[i])}
          style={{ animationDelay: `${i * PER_TILE}ms` }}
        >
          {letter}
        </Tile>
      ))}
    </span>
  );
}

/** Which tile of a row was tapped, or -1. */
export function tappedTile(event: MouseEvent): number {
  const tile = (event.target as Element).closest(".tile");
  return tile ? [...tile.parentElement!.children].indexOf(tile) : -1;
}

function explain({ word, marks }: Marked, index: number): string {
  const letter = word[index];
  const mark = markName(marks[index]);
  if (mark === "box") return `A box: ${letter} is in exactly this place.`;
  if (mark === "line") return `A line: ${letter} is in the word, but somewhere else.`;
  const marked = [...word].filter((each, i) => each === letter && marks[i] !== ".").length;
  if (marked === 0) return `A miss: the word has no ${letter}.`;
  return marked === 1
    ? `A miss: the word has only one ${letter}, and another ${letter} in this guess took its mark.`
    : `A miss: the word has only ${marked} ${letter}s, and others in this guess took their marks.`;
}

interface MarksExplainedProps {
  guess: Marked;
  /** The position that was asked about, which is explained first. */
  tapped: number;
  onClose(): void;
}

export function MarksExplained({ guess, tapped, onClose }: MarksExplainedProps) {
  const line = (index: number) => (
    <li key={index} class={index === tapped ? "w-explained-tapped" : undefined}>
      <Tile look={markName(guess.marks[index])}>{guess.word[index]}</Tile>
      {explain(guess, index)}
    </li>
  );
  const others = [...guess.word].map((_, index) => index).filter((index) => index !== tapped);
  return (
    <Dialog title={`What ${guess.word} tells you`} onClose={onClose}>
      <ul class="w-explained">
        {tapped >= 0 && line(tapped)}
        {others.map(line)}
      </ul>
    </Dialog>
  );
}
