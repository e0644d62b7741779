/** The sentences that more than one screen says. */

import { findHost } from "../../room/game.ts";
import type { PlayerView } from "../../net/protocol.ts";
import { count, list, mention } from "../../ui/wording.ts";
import { prettySum } from "./play/sums/text.ts";
import type { RecapAnswer, RoundView, View } from "./protocol.ts";
import { awaited, faces, findPicker, withPlayers } from "./seat.ts";
import { countedResults, findTeam, placedTeams } from "./teams/teams.ts";

export const KINDS = { letters: "Letters", numbers: "Numbers", conundrum: "Conundrum" };

export const TASKS = {
  letters: "Find the longest word",
  numbers: "Make the target",
  conundrum: "Unscramble the word",
};

export const JUNIOR_RULE =
  "A junior’s word earns two more points and their sum counts as ten nearer, up to the best there was. They are shown how the conundrum begins.";

const SEQUELS = { round: "Next round", tie_break: "Tie-break", end: "Finish" };

function names(players: readonly PlayerView[], most: number): string {
  return players.length > most ? count(players.length, "player") : list(players.map(mention));
}

function teamNames(teams: readonly { name: string }[]): string {
  return teams.length > 3 ? count(teams.length, "team") : list(teams.map(({ name }) => name));
}

export function roundTitle(round: Pick<RoundView, "kind" | "tie_break">): string {
  return round.tie_break ? "Tie-break" : KINDS[round.kind];
}

export function distanceText(distance: number): string {
  return distance === 0 ? "spot on" : `${distance} away`;
}

export function answerText(text: string, round: Pick<RoundView, "kind">): string {
  if (round.kind !== "numbers") return text;
  const sum = prettySum(text);
  // Working in steps should wrap between its steps, and not within one.
  return sum.includes(",") ? sum.replace(/([^,]) /g, "$1\u00a0") : sum;
}

/** What there is to say beside an answer: where a sum landed, any allowance, and why no points. */
export function remark({ value, distance = null, allowance, reason }: RecapAnswer): string {
  const landing = distance === null ? null : `${value} (${distanceText(distance)}).`;
  return [landing, allowance && `Junior: ${allowance}.`, reason].filter(Boolean).join(" ");
}

/** What the picker is doing, to follow their name. */
export function pickingText({ options }: View): string {
  return options.typed_tiles ? "is typing it in" : "is picking";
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

export function hostText(view: View): string {
  const host = findHost(view);
  return host ? `${mention(host)} starts the game` : "The first to join is the host";
}

export function watchersText({ watchers }: View): string | null {
  if (watchers.length > 1) return `${watchers.length} people are watching`;
  return watchers.length ? `${mention(watchers[0])} is watching` : null;
}

export function scoringText(round: RoundView, { options, scoring, teams }: View): string {
  if (round.kind === "conundrum") {
    return options.tv_rules ? "One buzz each. Make it count!" : "The first right buzz scores 10";
  }
  if (scoring === "best") return "Only the best answer scores";
  if (teams.length) return "A team scores its best answer";
  return round.kind === "letters"
    ? "A point a letter, and 18 for all nine"
    : "Near misses score too";
}

export function packText({ kind, pack_word }: RoundView): string {
  if (pack_word) return `The pack’s word: ${pack_word}`;
  return kind === "conundrum" ? "It’s a word from the pack" : "A pack word is hidden";
}

/** Who did best in a round that has been revealed. */
export function roundHeadline(view: View, round: RoundView): string {
  const results = withPlayers(view, countedResults(round));
  const most = results[0]?.line.points;
  if (!most) return round.kind === "conundrum" ? "Nobody got it" : "Nobody scores";
  const top = results.filter(({ line }) => line.points === most);
  const best = top.map(({ player }) => player);
  const teams = top.flatMap(({ line }) => findTeam(view, line.team) ?? []);
  if (teams.length) {
    return `${teamNames(teams)} ${round.kind === "conundrum" ? "got it!" : `score ${most}`}`;
  }
  if (round.kind === "conundrum") return `${names(best, 1)} got it!`;
  return `${names(best, 2)} ${best.length > 1 ? "score" : "scores"} ${most}`;
}

export function finalHeadline(view: View): string {
  const teams = placedTeams(view).filter(({ rank }) => rank === 1);
  if (teams.length) return `${teamNames(teams)} ${teams.length > 1 ? "share the win" : "win"}!`;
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
    return `${opening} ${mention(findPicker(view))} ${pickingText(view)}.`;
  }
  const pack = round.from_pack ? `${packText(round)}. ` : "";
  if (round.stage === "reveal") return pack + roundHeadline(view, round);
  const task = [TASKS[round.kind], round.target].filter(Boolean).join(" ");
  return `${opening} ${pack}${task}: ${faces(round).join(", ")}.`;
}
