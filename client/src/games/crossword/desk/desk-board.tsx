import { Map as MapIcon, Minimize2 } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { members } from "../../../room/kit.ts";
import { IconButton } from "../../../ui/kit.ts";
import { faceAt } from "../board/board-tile.tsx";
import { BoardWindow } from "../board/board-window.tsx";
import {
  along,
  covers,
  type CrosswordSeat,
  sameSquare,
  type Square,
  squareName,
} from "../crossword.ts";
import { listedSheets } from "../entry/entry.ts";
import type { LiveLine } from "../lines.ts";
import type { SheetView } from "../protocol.ts";

interface DeskBoardProps {
  seat: CrosswordSeat;
  sheet: SheetView | undefined;
  others: readonly LiveLine[];
  /** Whether the board has taken the place of the sheet and the keys. */
  spread: boolean;
  onSpread(spread: boolean): void;
  onOpen(sheet: SheetView): void;
}

/** A tap on a word opens its sheet, and a tap on a ring lists the letters ruled out. */
export function DeskBoard({ seat, sheet, others, spread, onSpread, onOpen }: DeskBoardProps) {
  const view = seat.view.value;
  const [cursor, setCursor] = useState<Square | null>(null);
  const me = members(view).find(({ id }) => id === seat.me);
  const middle = sheet && along(sheet, sheet.direction, Math.floor((sheet.length - 1) / 2));
  const ring = cursor && faceAt(view, cursor)?.ring;

  useEffect(() => {
    if (cursor && !(sheet && covers(sheet, cursor))) setCursor(null);
  }, [sheet?.id]);

  function tap(square: Square) {
    const through = listedSheets(seat).filter((each) => covers(each, square));
    const current = through.findIndex(({ id }) => id === sheet?.id);
    // A first tap on the open word only asks about its square; another moves to a crossing word.
    const next = through[(current + 1) % through.length];
    if (next && (current < 0 || sameSquare(square, cursor))) onOpen(next);
    setCursor(square);
  }

  return (
    <BoardWindow
      crossword={view}
      spotlights={me && sheet ? [...others, { player: me, sheet }] : others}
      follow={cursor ?? middle}
      controls={{
        cursor: cursor ?? middle ?? { row: 0, col: 0 },
        onCursor: setCursor,
        onSquare: tap,
      }}
    >
      <IconButton
        class="w-window-button w-window-spread"
        kind="plain"
        icon={spread ? Minimize2 : MapIcon}
        label={spread ? "Back to the sheet" : "See the whole map"}
        onClick={() => onSpread(!spread)}
      />
      <div role="status">
        {ring && (
          <p class="w-ring-note">
            {squareName(cursor)} is not <b>{[...ring].join(" ")}</b>
          </p>
        )}
      </div>
    </BoardWindow>
  );
}
