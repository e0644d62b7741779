/** Guesses with their marks. */

import { classes, Dialog, memo, Tile } from "../../../ui/kit.ts";
import { PER_TILE } from "../timing.ts";
import { explain, type Marked, markName, spokenMarks } from "./explain.ts";
import "./marked-word.css";

/** A guess in tiles. The marks of a `fresh` one turn one by one. */
export const MarkedWord = memo(({ guess, fresh }: { guess: Marked; fresh?: boolean }) => {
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
});

/** Which tile of a row was tapped, or -1. */
export function tappedTile(event: MouseEvent): number {
  const tile = (event.target as Element).closest(".tile");
  return tile ? [...tile.parentElement!.children].indexOf(tile) : -1;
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
