import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { crackingGuess, type Crossword, isNewest } from "../crossword.ts";
import { sheetName } from "../places.ts";
import type { SheetView } from "../protocol.ts";
import type { Marked } from "../sheets/explain.ts";
import { MarkedWord, MarksExplained, tappedTile } from "../sheets/marked-word.tsx";
import { Line, Sheet } from "../sheets/sheet.tsx";

interface OpenSheetProps {
  crossword: Crossword;
  sheet: SheetView;
  line: string;
  cursor: number;
  onCursor(index: number): void;
  /** Goes above the line. */
  children?: ComponentChildren;
}

/** The sheet that a detective is working on: its guesses, and their own line. */
export function OpenSheet({ crossword, sheet, line, cursor, onCursor, children }: OpenSheetProps) {
  const [asked, setAsked] = useState<{ guess: Marked; tapped: number } | null>(null);
  return (
    <>
      <Sheet sheet={sheet} name={sheetName(crossword, sheet)}>
        {children}
        {sheet.guesses.length > 0 && (
          <div class="w-attempts">
            {sheet.guesses.map((guess, index) => (
              <button
                key={index}
                type="button"
                title="Explain these marks"
                onMouseDown={(event) => event.preventDefault()}
                onClick={(event) => setAsked({ guess, tapped: tappedTile(event) })}
              >
                <MarkedWord guess={guess} fresh={isNewest(crossword, sheet, index)} />
              </button>
            )).reverse()}
          </div>
        )}
        {sheet.word
          ? !crackingGuess(sheet) && (
            <MarkedWord guess={{ word: sheet.word, marks: "B".repeat(sheet.length) }} />
          )
          : (
            <div class="w-entry" onClick={(event) => onCursor(tappedTile(event))}>
              <Line
                sheet={sheet}
                text={line}
                label={sheet.sealed ? "Proved" : "Your guess"}
                cursor={sheet.sealed ? undefined : cursor}
              />
            </div>
          )}
      </Sheet>
      {asked && <MarksExplained {...asked} onClose={() => setAsked(null)} />}
    </>
  );
}
