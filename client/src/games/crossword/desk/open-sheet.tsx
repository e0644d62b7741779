import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { SheetView } from "../protocol.ts";
import type { Marked } from "../sheets/explain.ts";
import { MarkedWord, MarksExplained, tappedTile } from "../sheets/marked-word.tsx";
import { Line, Sheet } from "../sheets/sheet.tsx";

interface OpenSheetProps {
  sheet: SheetView;
  line: string;
  cursor: number;
  /** The newest guess at the table, whose marks turn. */
  newest: string | undefined;
  onCursor(index: number): void;
  /** Goes above the line. */
  children?: ComponentChildren;
}

/** The sheet that a detective is working on: its guesses, and their own line. */
export function OpenSheet({ sheet, line, cursor, newest, onCursor, children }: OpenSheetProps) {
  const [asked, setAsked] = useState<{ guess: Marked; tapped: number } | null>(null);
  return (
    <>
      <Sheet sheet={sheet}>
        {children}
        {sheet.guesses.length > 0 && (
          <div class="w-attempts">
            {[...sheet.guesses].reverse().map((guess) => (
              <button
                key={guess.word}
                type="button"
                title="Explain these marks"
                onMouseDown={(event) => event.preventDefault()}
                onClick={(event) => setAsked({ guess, tapped: tappedTile(event) })}
              >
                <MarkedWord guess={guess} fresh={guess.word === newest} />
              </button>
            ))}
          </div>
        )}
        {sheet.word
          ? sheet.word !== sheet.guesses[sheet.guesses.length - 1]?.word && (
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
