import { classes, count, useFit } from "../../../ui/kit.ts";
import { type Crossword, isNewest } from "../crossword.ts";
import type { LiveLine } from "../lines.ts";
import { sheetName } from "../places.ts";
import type { SheetView } from "../protocol.ts";
import { MarkedWord } from "./marked-word.tsx";
import { Line, Sheet, TypedLine } from "./sheet.tsx";
import "./wall.css";

/** How many guesses the wall has room for, shared between its sheets. */
const ROOM = 20;

export function isCrowded({ sheets }: Crossword): boolean {
  return sheets.filter((sheet) => !sheet.cracked).length > 9;
}

interface SheetWallProps {
  crossword: Crossword;
  lines: readonly LiveLine[];
  /** Given a largest size of text, in pixels, the wall shrinks to fit and never scrolls. */
  largest?: number;
}

/** Every hidden sheet at once. */
export function SheetWall({ crossword, lines, largest }: SheetWallProps) {
  const open = crossword.sheets.filter((sheet) => !sheet.cracked);
  const depth = Math.max(1, Math.min(6, Math.floor(ROOM / open.length)));
  const crowded = isCrowded(crossword);
  const linesOn = (sheet: SheetView) => lines.filter((line) => line.sheet.id === sheet.id);
  const shape = open.map((
    each,
  ) => [each.id, each.guesses.length, each.clues, linesOn(each).length]);
  const wall = useFit<HTMLDivElement>(largest, JSON.stringify(shape));

  return (
    <div ref={wall} class={classes("w-wall", crowded && "w-wall-crowded")}>
      {open.map((sheet) => {
        const earlier = Math.max(0, sheet.guesses.length - depth);
        const typed = linesOn(sheet);
        return (
          <Sheet key={sheet.id} sheet={sheet} name={sheetName(crossword, sheet)}>
            {earlier > 0 && !crowded && (
              <small class="w-wall-earlier">
                {count(earlier, "earlier guess", "earlier guesses")}
              </small>
            )}
            {sheet.guesses.slice(earlier).map((guess, index) => (
              <MarkedWord
                key={earlier + index}
                guess={guess}
                fresh={isNewest(crossword, sheet, earlier + index)}
              />
            ))}
            {typed.map((line) => <TypedLine key={line.player.id} line={line} />)}
            {typed.length === 0 && !(crowded && sheet.guesses.length > 0) && (
              <Line sheet={sheet} text="" label="Proved" />
            )}
          </Sheet>
        );
      })}
      {open.length === 0 && <p class="w-wall-empty">No clue sheets are open.</p>}
    </div>
  );
}
