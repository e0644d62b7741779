import type { ComponentChildren } from "preact";
import { classes } from "../../ui/classes.ts";
import { Tappable } from "../../ui/controls/tappable.tsx";
import type { Poster } from "../game.ts";
import { billing } from "./fit.ts";
import "./game-card.css";

interface GameCardProps {
  poster: Poster;
  /** How it falls short for this table. */
  caveat?: string;
  /** Pinned to the picture. */
  children?: ComponentChildren;
  /** This viewer's choice. Left out where a card is not a choice that stays made. */
  chosen?: boolean;
  /** Left out for a viewer who has no say. */
  onChoose?(): void;
}

/** A game's poster, as one button. Put these in a `.game-cards`. */
export function GameCard({ poster, caveat, children, chosen, onChoose }: GameCardProps) {
  return (
    <Tappable
      means={`${poster.title} ${chosen}`}
      class={classes("game-card", chosen && "game-card-chosen")}
      data-mood={poster.mood}
      aria-pressed={chosen}
      aria-disabled={!onChoose}
      onClick={onChoose}
    >
      <poster.Art />
      <span class="game-card-words">
        <strong>{poster.title}</strong> <small>{billing(poster)}</small>
        {caveat && <small class="game-card-caveat">{caveat}</small>}
      </span>
      <span class="game-card-pins">{children}</span>
    </Tappable>
  );
}
