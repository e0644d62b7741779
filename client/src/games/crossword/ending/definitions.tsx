import { classes, count } from "../../../ui/kit.ts";
import { Marker } from "../board/marker.tsx";
import type { SheetView } from "../protocol.ts";
import "./definitions.css";

function fate({ cracked, guesses, word }: SheetView): string {
  if (!cracked) return "never cracked";
  const guessed = guesses.some((guess) => guess.word === word);
  return guessed ? `took ${count(guesses.length, "guess", "guesses")}` : "came free";
}

/** The words of a finished crossword, each with its meaning and whether it was cracked. */
export function Definitions({ sheets }: { sheets: readonly SheetView[] }) {
  return (
    <dl class="w-definitions">
      {sheets.map((sheet) => (
        <div key={sheet.id} class={classes("w-definition", !sheet.cracked && "w-uncracked")}>
          <dt>
            <Marker sheet={sheet} />
            <strong>{sheet.word}</strong>
            {!sheet.sealed && <small>{fate(sheet)}</small>}
          </dt>
          <dd>{sheet.definition ?? <i>In the word list, but we have no meaning on file.</i>}</dd>
        </div>
      ))}
    </dl>
  );
}
