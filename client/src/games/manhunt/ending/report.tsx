/** The parts of an ending that the shared screen and the phones both show. */

import { Confetti, list, PlayerName } from "../../../ui/kit.ts";
import { findSheet } from "../../crossword/crossword.ts";
import { Definitions } from "../../crossword/ending/definitions.tsx";
import type { SheetView } from "../../crossword/protocol.ts";
import { guesses } from "../../crossword/wording.ts";
import type { Officer, View } from "../protocol.ts";
import { theSquads } from "../race/story.ts";
import { crewOf, type SquadId } from "../seat.ts";
import { Badge, SquadName, squadStyle } from "../squads/badge.tsx";
import "./report.css";
import { finishers, outcome, verdict } from "./verdict.ts";

const ORDINALS = ["1st", "2nd", "3rd", "4th"];

/** `own` is the viewer's squad. With none, any winner is cheered. */
export function Verdict({ view, own }: { view: View; own?: SquadId }) {
  const { headline, story } = verdict(view);
  const winners = finishers(view).filter(({ place }) => place.won);
  const cheered = winners.some(({ squad }) => squad.id === (own ?? squad.id));
  return (
    <div class="m-verdict" style={winners[0] && squadStyle(winners[0].squad.id)}>
      {cheered && <Confetti />}
      <h2>{headline}</h2>
      <p>{story}</p>
    </div>
  );
}

function deeds({ crossword }: View, { guesses: made, cracked }: Officer): string {
  if (cracked.length) {
    return `cracked ${list(cracked.map((id) => findSheet(crossword, id)!.word!))}`;
  }
  return made ? `made ${guesses(made)}` : "kept a lookout";
}

/** Each squad in its place, and what each person did. */
export function Squads({ view }: { view: View }) {
  return (
    <>
      {finishers(view).map((finisher, order) => {
        const { place, squad } = finisher;
        return (
          <section
            key={squad.id}
            class={place.won ? "m-report m-report-won" : "m-report"}
            style={{ ...squadStyle(squad.id), animationDelay: `${order * 350}ms` }}
          >
            <h3>
              <span class="m-report-rank">{ORDINALS[place.rank - 1]}</span>
              <SquadName squad={squad} />
            </h3>
            <strong>{outcome(view, finisher)}</strong>
            <ul>
              {crewOf(view, squad.id).map((player) => (
                <li key={player.id}>
                  <PlayerName player={player} avatar />
                  <small>{deeds(view, player)}</small>
                </li>
              ))}
            </ul>
          </section>
        );
      })}
    </>
  );
}

/** The crossword, with a word counted as cracked if any squad cracked it. */
export function caseFile({ crossword, squads }: View) {
  const sheets = crossword.sheets.map((sheet) => ({
    ...sheet,
    cracked: squads.some(({ cracked }) => cracked.includes(sheet.id)),
  }));
  return { ...crossword, sheets };
}

export function Words({ view }: { view: View }) {
  function fate(sheet: SheetView) {
    const squads = view.squads.filter(({ cracked }) => cracked.includes(sheet.id));
    if (squads.length === 0) return "never cracked";
    return (
      <span class="m-crackers" role="img" aria-label={`Cracked by ${theSquads(squads)}`}>
        {squads.map(({ id }) => <Badge key={id} squad={id} />)}
      </span>
    );
  }
  return <Definitions sheets={caseFile(view).sheets} fate={fate} />;
}
