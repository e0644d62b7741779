/** Putting rack tiles on the board. The server says what they are worth; this only moves them. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { along, type Direction, GAP, sameSquare, type Square } from "../../crossword/crossword.ts";
import { useLastingDraft } from "../../crossword/lasting-draft.ts";
import type { Placement, TileView } from "../protocol.ts";
import type { WobbleSeat } from "../seat.ts";

export const BLANK = "?";

type Cursor = Square & { direction: Direction };

/** The rack that tiles can come from now, if any. */
export function rackInHand(seat: WobbleSeat): "now" | "next" | null {
  const { turn, can_lay_ahead } = seat.view.value;
  return turn === "mastermind" ? "now" : can_lay_ahead ? "next" : null;
}

export function samePlay(a: readonly Placement[], b: readonly Placement[]): boolean {
  const spell = (tiles: readonly Placement[]) =>
    tiles.map(({ row, col, letter, blank }) => [row, col, letter, !!blank].join()).sort().join();
  return spell(a) === spell(b);
}

/** Every action reads the seat afresh, because taps can come faster than renders. */
export function usePlacing(seat: WobbleSeat, onChange: () => void) {
  const aim = useSignal<Cursor | null>(null);
  /** The slot of a tile that was tapped before any square was. */
  const held = useSignal<number | null>(null);
  /** A blank that is waiting to be given its letter. */
  const naming = useSignal<{ slot: number; square: Square } | null>(null);
  useLastingDraft(seat);

  const size = () => seat.view.value.board.size;
  const laidOn = ({ row, col }: Square) => seat.view.value.hidden_rows?.[row]?.[col];

  function rack(): readonly TileView[] {
    const name = rackInHand(seat);
    return name && seat.view.value.racks?.[name] || [];
  }

  /** The draft, less any tile whose square or slot has changed under it. */
  function tiles(): Placement[] {
    const draft = seat.drafts.value[seat.me!];
    const drafted = draft?.type === "lay" ? draft.tiles : seat.view.value.staged?.tiles ?? [];
    return drafted.filter((tile) =>
      laidOn(tile) === GAP && rack()[tile.slot ?? -1]?.letter === (tile.blank ? BLANK : tile.letter)
    );
  }

  // Once a play or a power has taken tiles away, the server must preview only those that are left.
  const draft = seat.drafts.value[seat.me!];
  const stale = draft?.type === "lay" && draft.tiles.length > tiles().length;
  useLayoutEffect(() => {
    if (stale) seat.draft({ type: "lay", tiles: tiles() });
  }, [stale]);

  /** Where the next tile goes. The first word of a game is aimed at the middle square. */
  function cursor(): Cursor | null {
    const middle = Math.floor(size() / 2);
    const opening = seat.view.value.sheets.length === 0;
    return aim.value ?? (opening ? { row: middle, col: middle, direction: "across" } : null);
  }

  const placedOn = (square: Square) => tiles().find((tile) => sameSquare(tile, square));
  const taken = (square: Square) => !!placedOn(square) || (laidOn(square) ?? GAP) !== GAP;

  function write(next: Placement[]) {
    held.value = null;
    seat.draft({ type: "lay", tiles: next });
    onChange();
  }

  function replace(next: Placement[]) {
    aim.value = null;
    write(next);
  }

  function step(from: Square, direction: Direction, steps = 1) {
    const next = along(from, direction, steps);
    aim.value = { ...laidOn(next) ? next : from, direction };
  }

  /** Along the tiles already placed; else away from a lone neighbour; else as before. */
  function likelyDirection(square: Square): Direction {
    const other = tiles().find((tile) => !sameSquare(tile, square));
    if (other?.row === square.row) return "across";
    if (other?.col === square.col) return "down";
    const touches = (way: Direction) => [-1, 1].some((by) => taken(along(square, way, by)));
    if (touches("across") === touches("down")) return cursor()?.direction ?? "across";
    return touches("across") === taken(square) ? "down" : "across";
  }

  function put(slot: number, { row, col }: Square, letter = rack()[slot]?.letter) {
    const square = { row, col };
    if (!letter || laidOn(square) !== GAP) return;
    if (letter === BLANK) return void (naming.value = { slot, square });
    const now = cursor();
    const direction = sameSquare(square, now) ? now!.direction : likelyDirection(square);
    const rest = tiles().filter((tile) => tile.slot !== slot && !sameSquare(tile, square));
    write([...rest, { row, col, letter, blank: rack()[slot]!.letter === BLANK, slot }]);
    step(square, direction);
  }

  function putAtCursor(slot: number, letter?: string) {
    const { direction, ...start } = cursor()!;
    let square: Square = start;
    while (taken(square)) square = along(square, direction, 1);
    if (!laidOn(square)) return;
    aim.value = { ...square, direction };
    put(slot, square, letter);
  }

  function lift(slot: number) {
    write(tiles().filter((tile) => tile.slot !== slot));
  }

  return {
    tiles,
    rack,
    cursor,
    held,
    naming,
    put,
    lift,
    placedOn,
    aimAt(square: Square) {
      aim.value = { ...square, direction: cursor()?.direction ?? "across" };
    },
    tapSlot(slot: number) {
      if (tiles().some((tile) => tile.slot === slot)) lift(slot);
      else if (cursor()) putAtCursor(slot);
      else held.value = held.value === slot ? null : slot;
    },
    /** Puts down a held tile, lifts a placed one, turns the cursor or moves it. */
    tapSquare(square: Square) {
      if (held.value !== null) return put(held.value, square);
      const [placed, now] = [placedOn(square), cursor()];
      if (placed) lift(placed.slot!);
      const turned = now?.direction === "across" ? "down" : "across";
      const direction = !placed && sameSquare(square, now) ? turned : likelyDirection(square);
      aim.value = { row: square.row, col: square.col, direction };
    },
    /** Spells on from the cursor: through a laid letter, with a tile, or failing that a blank. */
    type(letter: string) {
      const now = cursor();
      if (!now) return;
      if (laidOn(now)?.toUpperCase() === letter) return step(now, now.direction);
      const used = tiles().map(({ slot }) => slot);
      const [slot] = [letter, BLANK]
        .map((face) => rack().findIndex((tile, i) => tile.letter === face && !used.includes(i)))
        .filter((index) => index >= 0);
      if (slot !== undefined) putAtCursor(slot, letter);
    },
    undo() {
      const last = tiles().pop();
      if (!last) return;
      lift(last.slot!);
      step(last, cursor()?.direction ?? "across", 0);
    },
    replace,
    clear: () => replace([]),
    /** Puts the cursor away, unless a word is under way. */
    rest() {
      held.value = null;
      if (tiles().length === 0) aim.value = null;
    },
  };
}

export type Placing = ReturnType<typeof usePlacing>;
