import type { CSSProperties } from "preact";
import { useId } from "preact/hooks";
import type { PlayerView } from "../../../net/protocol.ts";
import { classes, count, playerStyle } from "../../../ui/kit.ts";
import { TownMap } from "../art/town-map.tsx";
import {
  afterArrow,
  along,
  columnName,
  type Crossword,
  type Direction,
  sameSquare,
  type Square,
  squareName,
} from "../crossword.ts";
import type { SheetView } from "../protocol.ts";
import { tileDelays } from "../timing.ts";
import { BoardTile, describeFace, type Face, faceAt } from "./board-tile.tsx";
import "./board.css";
import { coveredRows, markerStacks } from "./cover.ts";
import { Marker } from "./marker.tsx";

/** A word outlined in the colour of the player who has its sheet open. */
interface Spotlight {
  sheet: SheetView;
  player: PlayerView;
}

interface BoardControls {
  /** The square that the arrow keys move from. With a `direction` it always shows. */
  cursor: Square & { direction?: Direction };
  onCursor(square: Square): void;
  /** A tap on a square, or the space bar at the cursor. */
  onSquare(square: Square): void;
}

export interface BoardProps {
  crossword: Crossword;
  spotlights?: readonly Spotlight[];
  /** Tiles to draw on squares that are still empty. */
  placed?: readonly (Square & { face: Face })[];
  /** Without these the board is a picture. */
  controls?: BoardControls;
}

/** The town, its tiles and their markers, in a frame whose side is `--board-side`. */
export function Board({ crossword, spotlights = [], placed = [], controls }: BoardProps) {
  const { board, sheets } = crossword;
  const id = useId();
  const delays = tileDelays(crossword);
  const indexes = board.rows.map((_, index) => index);

  const cell = (square: Square) => {
    const name = squareName(square);
    const face = faceAt(crossword, square) ??
      placed.find((each) => sameSquare(each, square))?.face ?? null;
    const cursor = sameSquare(square, controls?.cursor) ? controls?.cursor : undefined;
    return (
      <div
        key={name}
        class={classes("w-square", cursor && `w-cursor w-cursor-${cursor.direction ?? "plain"}`)}
        data-row={square.row}
        data-col={square.col}
        {...controls && {
          id: id + name,
          role: "gridcell",
          "aria-label": `${name}, ${describeFace(face)}`,
          onClick: () => controls.onSquare(square),
        }}
      >
        {face && (
          <BoardTile
            {...face}
            delay={face.side === "placed" ? 0 : delays.get(name) ?? (square.row + square.col) * 30}
          />
        )}
      </div>
    );
  };

  const cracked = sheets.filter((sheet) => sheet.cracked).length;
  const label = `The town map, with ${count(sheets.length, "word")}, ${cracked} cracked`;
  return (
    <div class="w-board" style={{ "--size": board.size }}>
      <div class="w-board-town">
        <TownMap board={board} covered={coveredRows(crossword, placed)} />
        <div
          class="w-squares"
          aria-label={label}
          {...controls ? gridBehaviour(controls, id, board.size) : { role: "img" }}
        >
          {indexes.map((row) => (
            <div key={row} role={controls && "row"}>
              {indexes.map((col) => cell({ row, col }))}
            </div>
          ))}
        </div>
        {spotlights.map(({ sheet, player }) => (
          <div
            key={player.id}
            class="w-spotlight"
            style={{ ...playerStyle(player), ...outline(sheet) }}
          />
        ))}
        <Markers crossword={crossword} />
        <div class="w-board-columns" aria-hidden="true">
          {indexes.map((col) => <span key={col}>{columnName(col)}</span>)}
        </div>
        <div class="w-board-rows" aria-hidden="true">
          {indexes.map((row) => <span key={row}>{row + 1}</span>)}
        </div>
      </div>
    </div>
  );
}

function gridBehaviour({ cursor, onCursor, onSquare }: BoardControls, id: string, size: number) {
  return {
    role: "grid",
    tabIndex: 0,
    "aria-activedescendant": id + squareName(cursor),
    // A tap must not take the arrow keys away from the word being typed.
    onMouseDown: (event: MouseEvent) => event.preventDefault(),
    onKeyDown(event: KeyboardEvent) {
      const next = afterArrow(cursor, event.key, size);
      if (next) onCursor(next);
      else if (event.key === " ") onSquare(cursor);
      else return;
      event.preventDefault();
    },
  } as const;
}

function corner({ row, col }: Square): CSSProperties {
  return { top: `${row}em`, left: `${col}em` };
}

function outline(sheet: SheetView): CSSProperties {
  return {
    ...corner(sheet),
    [sheet.direction === "down" ? "height" : "width"]: `${sheet.length}em`,
  };
}

/** Markers that start on the same square and run the same way stand side by side. */
function Markers({ crossword }: { crossword: Crossword }) {
  return (
    <>
      {[...markerStacks(crossword.sheets)].map(([name, stack]) => {
        const { direction, row, col } = stack[0]!;
        const atEdge = (direction === "across" ? col : row) === 0;
        const onTile = faceAt(crossword, along({ row, col }, direction, -1)) !== null;
        return (
          <div
            key={name}
            class={classes(
              "w-stack",
              `w-stack-${direction}`,
              atEdge && "w-stack-at-edge",
              onTile && "w-stack-on-tile",
            )}
            style={corner({ row, col })}
          >
            {stack.map((sheet) => <Marker key={sheet.id} sheet={sheet} />)}
          </div>
        );
      })}
    </>
  );
}
