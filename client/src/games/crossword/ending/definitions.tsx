import type { ComponentChildren } from "preact";
import { classes } from "../../../ui/kit.ts";
import { Marker } from "../board/marker.tsx";
import { crackingGuess } from "../crossword.ts";
import type { SheetView } from "../protocol.ts";
import { guesses } from "../wording.ts";
import "./definitions.css";

function ownFate(sheet: SheetView): string {
  if (!sheet.cracked) return "never cracked";
  if (!crackingGuess(sheet)) return "came free";
  return `took ${guesses(sheet.guesses.length)}`;
}

interface DefinitionsProps {
  sheets: readonly SheetView[];
  /** What became of a word, where the sheet's own guesses do not tell. */
  fate?(sheet: SheetView): ComponentChildren;
}

/** The words of a finished crossword, each with its meaning and whether it was cracked. */
export function Definitions({ sheets, fate = ownFate }: DefinitionsProps) {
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
