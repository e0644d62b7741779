import { Check } from "lucide";
import { classes, count, Icon } from "../../../ui/kit.ts";
import { BoardTile } from "../../crossword/board/board-tile.tsx";
import { sheetName } from "../../crossword/places.ts";
import type { SheetView } from "../../crossword/protocol.ts";
import { PER_TILE } from "../../crossword/timing.ts";
import { guesses } from "../../crossword/wording.ts";
import type { SquadView, View } from "../protocol.ts";
import { Badge } from "../squads/badge.tsx";
import "./hideouts.css";

/** Every word so far, face down, with who has cracked it and how many guesses each has made. */
export function Hideouts({ view }: { view: View }) {
  const { crossword, squads, options } = view;
  const toCome = Array.from(
    { length: options.rounds - view.round },
    (_, at) => view.round + at + 1,
  );
  return (
    <ul class="m-hideouts" aria-label="The house’s words">
      {crossword.sheets.map((sheet) => (
        <li key={sheet.id} class="m-hideout">
          <strong>{sheetName(crossword, sheet)}</strong>
          <span class="m-hideout-tiles" role="img" aria-label={count(sheet.length, "letter")}>
            {Array.from(
              { length: sheet.length },
              (_, at) => <BoardTile key={at} side="down" delay={at * PER_TILE} />,
            )}
          </span>
          <small>Pays {sheet.points! * crossword.crack_multiplier}</small>
          <span class="m-hideout-squads">
            {squads.map((squad) => <Attempts key={squad.id} squad={squad} sheet={sheet} />)}
          </span>
        </li>
      ))}
      {toCome.map((round) => (
        <li key={`round ${round}`} class="m-hideout-to-come" aria-hidden="true">Round {round}</li>
      ))}
    </ul>
  );
}

function Attempts({ squad, sheet }: { squad: SquadView; sheet: SheetView }) {
  const tries = squad.tries[sheet.id - 1]!;
  const cracked = squad.cracked.includes(sheet.id);
  return (
    <span
      key={`${tries} ${cracked}`}
      class={classes("m-attempts", cracked && "m-attempts-cracked")}
      role="img"
      aria-label={`${squad.name}: ${cracked ? "cracked, " : ""}${guesses(tries)}`}
    >
      <Badge squad={squad.id} />
      {cracked ? <Icon of={Check} /> : <span>{tries || "–"}</span>}
    </span>
  );
}
