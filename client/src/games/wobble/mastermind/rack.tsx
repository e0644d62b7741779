import { classes, count, Tile } from "../../../ui/kit.ts";
import { EvidenceIcon } from "../../crossword/art/evidence.tsx";
import type { TileView } from "../protocol.ts";
import { BLANK } from "./placing.ts";
import "./rack.css";

export function RackTile({ tile, chosen }: { tile: TileView; chosen?: boolean }) {
  return (
    <Tile class="w-rack-tile" look={chosen ? "accent" : "face"} points={tile.points}>
      {tile.letter !== BLANK && tile.letter}
      {tile.evidence && <EvidenceIcon kind={tile.evidence} />}
    </Tile>
  );
}

function describe({ letter, points, evidence }: TileView): string {
  return [letter === BLANK ? "Blank" : letter, count(points, "point"), evidence]
    .filter(Boolean).join(", ");
}

interface RackProps {
  name: "Now" | "Next";
  tiles: readonly TileView[];
  /** Slots whose tiles are on the board. */
  placed?: readonly (number | null | undefined)[];
  chosen?: readonly (number | null)[];
  /** Which tiles can be chosen, if not all. */
  offers?(tile: TileView): boolean;
  /** Without this the rack is only to look at. */
  onSlot?(slot: number): void;
}

export function Rack({ name, tiles, placed = [], chosen = [], offers, onSlot }: RackProps) {
  return (
    <div
      class={classes("w-rack", onSlot && "w-rack-in-hand")}
      role="group"
      aria-label={`${name} rack`}
      style={{ "--slots": Math.max(7, tiles.length) }}
    >
      <span class="w-rack-name">{name}</span>
      {tiles.map((tile, slot) => (
        <button
          key={slot}
          type="button"
          class={classes(placed.includes(slot) && "w-rack-placed")}
          data-slot={onSlot && slot}
          disabled={!onSlot || offers?.(tile) === false}
          aria-pressed={placed.includes(slot) || chosen.includes(slot)}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onSlot?.(slot)}
        >
          <span class="visually-hidden">{describe(tile)}</span>
          <span aria-hidden="true">
            <RackTile tile={tile} chosen={chosen.includes(slot)} />
          </span>
        </button>
      ))}
    </div>
  );
}
