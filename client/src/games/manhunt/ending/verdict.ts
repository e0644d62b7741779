/** How a manhunt came out, in words. */

import type { Place, SquadView, View } from "../protocol.ts";
import { capital, guesses, theSquads } from "../race/story.ts";
import { findSquad } from "../seat.ts";

export interface Finisher {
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

export function outcome(view: View, { place, squad }: Finisher): string {
  if (squad.status === "arrested") return `Arrest in ${guesses(squad.spent)}`;
  const taken = Math.min(squad.spent, view.to_beat ?? squad.spent);
  return `${view.house - place.score} behind after ${guesses(taken)}`;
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
    headline: "Arrested!",
    story: level
      ? `${names} win on points, after a tie at ${taken}.`
      : `${names} win, in ${taken}.`,
  };
}
