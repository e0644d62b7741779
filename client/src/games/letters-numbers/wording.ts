/** The sentences that more than one screen says. */

import type { PlayerView } from "../../net/protocol.ts";
import { count, list, mention } from "../../ui/wording.ts";
import type { Options, RoundView, View } from "./protocol.ts";
import { awaited, faces, findHost, findPlayer, withPlayers } from "./seat.ts";

export const KINDS = { letters: "Letters", numbers: "Numbers", conundrum: "Conundrum" };

export const TASKS = {
  letters: "Find the longest word",
  numbers: "Make the target",
  conundrum: "Unscramble the word",
};

const SEQUELS = { round: "Next round", tie_break: "Tie-break", end: "Finish" };

function names(players: readonly PlayerView[], most: number): string {
  return players.length > most ? count(players.length, "player") : list(players.map(mention));
}

export function roundTitle(round: RoundView): string {
  return round.tie_break ? "Tie-break" : KINDS[round.kind];
}

export function distanceText(distance: number): string {
  return distance === 0 ? "spot on" : `${distance} away`;
}

export function waitingText(view: View): string {
  const players = awaited(view);
  return players.length ? `Waiting for ${names(players, 2)}` : "Everyone is ready";
}

/** What the button that leaves a reveal says. The last to tap it moves everyone on. */
export function onwardLabel(view: View): string {
  const sequel = view.round?.sequel;
  return sequel && awaited(view).length <= 1 ? SEQUELS[sequel] : "Ready";
}

/** Who must tap what, for the game to move on from a reveal. */
export function onwardText(view: View): string {
  const players = awaited(view);
  const who = players.length ? names(players, 2) : mention(findHost(view));
  return `Waiting for ${who} to tap ${onwardLabel(view)}`;
}

export function watchersText({ watchers }: View): string | null {
  if (watchers.length > 1) return `${watchers.length} people are watching`;
  return watchers.length ? `${mention(watchers[0])} is watching` : null;
}

export function scoringText(round: RoundView, options: Options): string {
  if (round.kind === "conundrum") {
    return options.tv_rules ? "One buzz each. Make it count!" : "The first right buzz scores 10";
  }
  if (options.tv_rules) return "Only the best answer scores";
  return round.kind === "letters"
    ? "A point a letter, and 18 for all nine"
    : "Near misses score too";
}

/** Who did best in a round that has been revealed. */
export function roundHeadline(view: View, round: RoundView): string {
  const results = withPlayers(view, round.results ?? []);
  const most = results[0]?.line.points;
  if (!most) return round.kind === "conundrum" ? "Nobody got it" : "Nobody scores";
  const best = results.filter(({ line }) => line.points === most).map(({ player }) => player);
  if (round.kind === "conundrum") return `${names(best, 1)} got it!`;
  return `${names(best, 2)} ${best.length > 1 ? "score" : "scores"} ${most}`;
}

export function finalHeadline(view: View): string {
  const lines = withPlayers(view, view.standings);
  const winners = lines.filter(({ line }) => line.rank === 1).map(({ player }) => player);
  if (!lines[0] || !winners.length) return "Final scores";
  if (lines.length === 1) return `${names(winners, 1)} scores ${lines[0].line.score}`;
  return `${names(winners, 2)} ${winners.length > 1 ? "share the win" : "wins"}!`;
}

/** What a screen reader is told at each stage. */
export function announcement(view: View): string | null {
  const { round } = view;
  if (!round) return view.phase === "over" ? finalHeadline(view) : null;
  const opening = `Round ${round.number}, ${roundTitle(round)}.`;
  if (round.stage === "picking") {
    return `${opening} ${mention(findPlayer(view, round.picker))} is picking.`;
  }
  if (round.stage === "reveal") return roundHeadline(view, round);
  const task = [TASKS[round.kind], round.target].filter(Boolean).join(" ");
  return `${opening} ${task}: ${faces(round).join(", ")}.`;
}
