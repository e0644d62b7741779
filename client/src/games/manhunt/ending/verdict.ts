/** How a manhunt came out, in words. */

import { guesses } from "../../crossword/wording.ts";
import type { Place, SquadView, View } from "../protocol.ts";
import { capital, theSquads } from "../race/story.ts";
import { findSquad } from "../seat.ts";

interface Finisher {
  place: Place;
  squad: SquadView;
}

/** The best first. */
export function finishers(view: View): Finisher[] {
  return (view.result?.places ?? []).map((place) => ({
    place,
    squad: findSquad(view, place.squad)!,
  }));
}

/** A squad that made no arrest is placed by where it stood after as many guesses as the winner's. */
function judged(view: View, { place, squad }: Finisher): SquadView {
  if (squad.status === "arrested") return squad;
  const spent = Math.min(squad.spent, view.to_beat ?? squad.spent);
  return { ...squad, score: place.score, spent };
}

/** The squads in their lanes, as they stood when they were placed. */
export function asJudged(view: View): SquadView[] {
  const all = finishers(view);
  return view.squads.map((squad) => judged(view, all.find((each) => each.squad === squad)!));
}

export function outcome(view: View, finisher: Finisher): string {
  const { status, score, spent } = judged(view, finisher);
  return status === "arrested"
    ? `Arrest in ${guesses(spent)}`
    : `${view.house - score} behind after ${guesses(spent)}`;
}

export function verdict(view: View): { headline: string; story: string } {
  const all = finishers(view);
  const winners = all.filter(({ place }) => place.won).map(({ squad }) => squad);
  const names = winners.length > 2 ? `${winners.length} squads` : capital(theSquads(winners));
  if (view.to_beat === null) {
    const story = winners.length ? `${names} came closest, and win.` : "Nobody cracked a word.";
    return { headline: "Escaped!", story };
  }
  const taken = guesses(view.to_beat);
  if (winners.length > 1) {
    return { headline: "Dead heat!", story: `${names} share the arrest, in ${taken}.` };
  }
  const level = all.some(({ place, squad }) =>
    !place.won && squad.status === "arrested" && squad.spent === view.to_beat
  );
  return {
    headline: "Caught!",
    story: level
      ? `${names} win on points, after a tie at ${taken}.`
      : `${names} win, in ${taken}.`,
  };
}
