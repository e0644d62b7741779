import type { ComponentChildren, CSSProperties } from "preact";
import { classes } from "../classes.ts";
import "./tile.css";

interface TileProps {
  children?: ComponentChildren;
  /** A small figure in the corner. */
  points?: number;
  /** The three marks differ in shape as well as colour: a frame, an underline, and nothing. */
  look?: "face" | "accent" | "empty" | "box" | "line" | "miss";
  /** Makes the tile a button. */
  onPress?(): void;
  disabled?: boolean;
  /** What a screen reader says in place of the face. */
  label?: string;
  class?: string;
  style?: CSSProperties;
}

/** A letter or a number. Its side is `--tile-size`, which any ancestor may set. */
export function Tile(
  { children, points, look = "face", onPress, disabled, label, ...rest }: TileProps,
) {
  const length = typeof children === "object" ? 1 : String(children ?? "").length;
  const shared = {
    class: classes(
      "tile",
      `tile-${look}`,
      length > 1 && (length > 2 ? "tile-three" : "tile-two"),
      rest.class,
    ),
    style: rest.style,
    "aria-label": label,
    children: (
      <>
        <span class="tile-text">{children}</span>
        {points !== undefined && <span class="tile-points">{points}</span>}
      </>
    ),
  };
  if (onPress) return <button type="button" onClick={onPress} disabled={disabled} {...shared} />;
  return <span role={label ? "img" : undefined} {...shared} />;
}

/** A word spelt in tiles that drop in one by one, and read out as a word. */
export function TileWord({ word, look }: { word: string; look?: TileProps["look"] }) {
  return (
    <span class="tile-word" role="img" aria-label={word}>
      {[...word].map((letter, index) => (
        <Tile key={index} look={look} style={{ animationDelay: `${index * 50}ms` }}>{letter}</Tile>
      ))}
    </span>
  );
}
