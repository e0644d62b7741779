/** The race in words: who did what and where, and never a letter. */

import { list } from "../../../ui/wording.ts";
import { findSheet } from "../../crossword/crossword.ts";
import { aSheet, sheetName, theSheet } from "../../crossword/places.ts";
import { guesses } from "../../crossword/wording.ts";
import type { Bulletin, SquadView, View } from "../protocol.ts";
import { findSquad, nameOf } from "../seat.ts";

const TRIES = ["has a go at", "takes a stab at", "works away at", "follows a hunch on"];

export function theSquads(squads: readonly Pick<SquadView, "name">[]): string {
  return list(squads.map(({ name }) => `the ${name}`));
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A `brief` telling fits one line of a phone, and calls a sheet by its heading. */
export function tell(view: View, bulletin: Bulletin, brief = false): string {
  const { kind, player, sheets, points } = bulletin;
  const { crossword } = view;
  const squad = findSquad(view, bulletin.squad);
  const sheet = findSheet(crossword, sheets[0]);
  const who = nameOf(view, player);
  if (squad && !sheet) {
    if (kind === "arrested") return `${who} makes the arrest for the ${squad.name}!`;
    if (kind === "passed") return `${who} passes for the ${squad.name}.`;
    return `The ${squad.name} let their guesses run out.`;
  }
  if (!sheet) return "";
  if (!squad) {
    const word = brief ? "a new word" : aSheet(crossword, sheet);
    return `The house hides ${word}, and gains ${points}.`;
  }

  const word = (brief ? sheetName : theSheet)(crossword, sheet);
  if (kind === "guessed") return `${who} ${TRIES[bulletin.id % TRIES.length]} ${word}.`;
  if (sheets.length > 1) return `${who} cracks ${sheets.length} words at once, for ${points}!`;
  const tries = squad.tries[sheet.id - 1]!;
  return `${who} cracks ${word}${tries === 1 ? " first go!" : ` in ${guesses(tries)}.`}`;
}

/** What it takes to win, as things stand. */
export function aim(view: View): string {
  if (view.to_beat !== null) {
    const leaders = view.squads.filter(({ status, spent }) =>
      status === "arrested" && spent === view.to_beat
    );
    return `${capital(theSquads(leaders))} made the arrest in ${
      guesses(view.to_beat)
    }. Can anyone match it?`;
  }
  return view.round === view.options.rounds
    ? "Last round! With no arrest, the closest squad wins."
    : "Crack words to catch the house. The arrest in the fewest guesses wins.";
}

/** What a squad's own phones should be doing. */
export function orders(view: View, squad: SquadView): string {
  if (squad.guesses_left) {
    if (squad.status === "away") return "Guess, or be left behind";
    const left = squad.guesses_left;
    if (view.to_beat !== null) return `${left} left to match their ${view.to_beat}`;
    return view.round === view.options.rounds
      ? `Last round! ${left} left`
      : `${guesses(left)} left`;
  }
  const busy = view.squads.filter(({ guesses_left }) => guesses_left > 0);
  return busy.length > 1
    ? `Waiting for ${busy.length} squads`
    : `Waiting for ${theSquads(busy) || "the clock"}`;
}
