/** What has just happened, told of people and places. It depends on nothing but the view. */

import { count, list } from "../../../ui/wording.ts";
import { crackingGuess, findSheet, isAllBoxes } from "../../crossword/crossword.ts";
import { guessOf } from "../../crossword/news.ts";
import { aSheet, theSheet } from "../../crossword/places.ts";
import type { Happening, SheetView } from "../../crossword/protocol.ts";
import { answeredMove, isCrack, newsworthy, pointsOf } from "../../crossword/timing.ts";
import type { View } from "../protocol.ts";
import { nameOf } from "../seat.ts";
import { billing } from "../villains/culprit.ts";
import { gap, inRotation, isNearMiss, isOneCrackAway, lettersFound } from "./standing.ts";

/** A word that took this many guesses was hard work. */
const STUBBORN = 5;

/** One happening, in a sentence or two. A guess that cracked is left for its crack to tell. */
export function tell(view: View, happening: Happening, brief = false): string {
  const { kind, player, points = 0, letter, id = 0 } = happening;
  const who = billing(view, player ?? view.chair.holder);
  const sheets = (happening.sheets ?? []).flatMap((each) => findSheet(view, each) ?? []);
  const { cards = [], pool = [] } = view.powers ?? {};
  const card = cards.find((each) => each.id === happening.card)?.name;
  switch (kind) {
    case "laid": {
      const verb = brief ? "laid" : inRotation(["laid", "hid", "planted", "left"], id);
      const worth = count(points, "point").replace(" ", "\u00a0");
      const [only] = sheets.length === 1 ? sheets : [];
      const what = only ? aSheet(view, only) : `${sheets.length} words at once`;
      return `${who} ${verb} ${what}${brief ? `: +${points}` : `, for ${worth}`}.`;
    }
    case "guessed":
      return tellGuess(view, happening, brief);
    case "cracked":
      return `${tellCrack(view, sheets)}: +${points}!`;
    case "cascade": {
      const words = sheets.map(({ word }) => word ?? "");
      const what = words.length > 2 ? `${words.length} words` : list(words);
      return `${what} cracked for free: +${points}!`;
    }
    case "passed":
      return `${who} passed.`;
    case "team_passed":
      return `${who} passed for the team.`;
    case "power": {
      const power = [...cards.map((each) => each.power), ...pool]
        .find((each) => each.id === happening.power);
      const subject = letter ?? (sheets.length === 1 && theSheet(view, sheets[0]!));
      return `${who} used ${power?.name ?? "a power"}${subject ? ` on ${subject}` : ""}.`;
    }
    case "bonus":
      return `${card} banks +${points}.`;
    case "charge":
      return `${card ?? "A clean miss"} earns ${count(points, "charge")}.`;
    case "stepped_away":
      return `${who} stepped away, and the house has the chair.`;
    case "replaced":
      return `The house took over from ${who}.`;
    case "returned":
      return `${who} is back in the chair.`;
  }
}

function tellGuess(view: View, happening: Happening, brief: boolean): string {
  const guess = guessOf(view, happening);
  const sheet = findSheet(view, happening.sheets?.[0]);
  if (!guess || !sheet || isAllBoxes(guess)) return "";
  const { word, tipster } = guess;
  const who = nameOf(view, happening.player);
  const tried = `${who} tried ${tipster ? `${nameOf(view, tipster)}’s tip ` : ""}${word}`;
  const found = lettersFound(guess);
  const pick = (...wordings: string[]) => inRotation(wordings, happening.id ?? 0);
  const opening = brief ? tried : `${tried} on ${theSheet(view, sheet)}`;
  if (isNearMiss(guess)) {
    return `${pick("So close!", "Nearly!", "A whisker away!")} ${opening}: one letter out.`;
  }
  if (found === word.length) return `${opening}: the right letters, in the wrong order!`;
  if (found === 0) return `${opening}: ${pick("not one letter", "a clean miss", "a dead end")}.`;
  const letters = count(found, "letter");
  return `${opening}: ${pick(`${letters} found`, `${letters} turned up`, `a lead on ${letters}`)}.`;
}

/** Who cracked a word and how, without a full stop. */
function tellCrack(view: View, sheets: readonly SheetView[]): string {
  const sheet = sheets.find(crackingGuess);
  const guess = sheet && crackingGuess(sheet);
  if (!sheet || !guess) return "Cracked";
  const { word, player, tipster } = guess;
  const who = nameOf(view, player);
  const tries = sheet.guesses.length;
  const pick = (...wordings: string[]) => inRotation(wordings, sheet.id - 1);
  if (tipster) {
    const source = nameOf(view, tipster);
    return pick(
      `${source}’s tip paid off! ${who} cracked ${word}`,
      `${who} cracked ${word} on a tip from ${source}`,
    );
  }
  if (tries === 1) {
    return pick(`${who} cracked ${word} first go`, `Just one guess, and ${who} cracked ${word}`);
  }
  if (tries >= STUBBORN) return `${pick("At last!", "Got there!")} ${who} cracked ${word}`;
  return pick(`${who} cracked ${word}`, `${who} saw through ${word}`, `${who} unmasked ${word}`);
}

/** What the moves just told have done to the chase, if it is worth saying. */
function tellChase(view: View, told: readonly Happening[]): string {
  if (view.winner || !told.some(isCrack)) return "";
  const pick = (...wordings: string[]) =>
    inRotation(wordings, view.sheets.filter(({ cracked }) => cracked).length - 1);
  if (isOneCrackAway(view)) {
    return pick("One crack from an arrest!", "One more could do it!", "The handcuffs are out!");
  }
  // A word laid since has opened the gap again.
  if (told.some(({ kind }) => kind === "laid")) return "";
  return `${pick("The gap is down to", "The gap shrinks to", "That cuts the gap to")} ${
    gap(view)
  }.`;
}

function tellIdler(view: View): string {
  return view.go?.idler
    ? `${nameOf(view, view.go.idler)} ran out of time, so the go moved on.`
    : "";
}

/**
 * For the shared screen: the newest move and what came of it. The house answers a round's last
 * guess within a second, so that guess stays in the news, and the two are told briefly.
 */
export function fullNews(view: View): string {
  const newest = newsworthy(view.happenings);
  const kept = answeredMove(view.happenings)
    .filter(({ kind }) => kind === "guessed" || kind === "cracked");
  const told = [...kept, ...newest];
  const brief = kept.length > 0;
  return tellIdler(view) ||
    sentences([
      ...joinCascades(told).map((each) => tell(view, each, brief)),
      tellChase(view, told),
    ]);
}

/** For a phone: the same in fewer words, with a chain of bonuses added up. */
export function briefNews(view: View): string {
  const told = joinCascades(newsworthy(view.happenings));
  const bonus = pointsOf(told.filter(({ kind }) => kind === "bonus"));
  const deeds = told.filter(({ kind }) => kind !== "bonus").map((each) => tell(view, each, true));
  return tellIdler(view) || sentences([...deeds, bonus ? `Bonus +${bonus}.` : ""]);
}

function sentences(parts: readonly string[]): string {
  return parts.filter(Boolean).join(" ");
}

function joinCascades(happenings: readonly Happening[]): readonly Happening[] {
  const cascades = happenings.filter(({ kind }) => kind === "cascade");
  const sheets = cascades.flatMap(({ sheets = [] }) => sheets);
  return happenings
    .filter((each) => each.kind !== "cascade" || each === cascades[0])
    .map((each) => each === cascades[0] ? { ...each, sheets, points: pointsOf(cascades) } : each);
}
