import type { ComponentChildren } from "preact";
import { classes } from "../../ui/classes.ts";
import type { Poster } from "../game.ts";
import "./game-card.css";

interface GameCardProps {
  poster: Poster;
  /** Pinned to the picture. */
  children?: ComponentChildren;
  /** This viewer's choice. Left out where a card is not a choice that stays made. */
  chosen?: boolean;
  disabled?: boolean;
  onChoose(): void;
}

/** A game's poster, as one button. Put these in a `.game-cards`. */
export function GameCard({ poster, children, chosen, disabled, onChoose }: GameCardProps) {
  return (
    <button
      type="button"
      class={classes("game-card", chosen && "game-card-chosen")}
      data-mood={poster.mood}
      aria-pressed={chosen}
      aria-disabled={disabled}
      onClick={() => disabled || onChoose()}
    >
      <poster.Art />
      <span class="game-card-words">
        <strong>{poster.title}</strong> <small>{poster.players}</small>
      </span>
      <span class="game-card-pins">{children}</span>
    </button>
  );
}
