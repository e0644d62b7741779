/** The game in words and in sound: whose turn it is, and what has just happened. */

import { useEffect } from "preact/hooks";
import { count, list, useAnnounce, useSound } from "../../../ui/kit.ts";
import { findSheet } from "../../crossword/crossword.ts";
import { aSheet } from "../../crossword/places.ts";
import { guessOf, useFreshHappenings } from "../../crossword/news.ts";
import type { Happening } from "../../crossword/protocol.ts";
import { markName, spokenMarks } from "../../crossword/sheets/explain.ts";
import { newsworthy, PER_CRACK, PER_TILE, pointsOf } from "../../crossword/timing.ts";
import type { View } from "../protocol.ts";
import { nameOf } from "../seat.ts";

function tell(view: View, happening: Happening): string {
  const { kind, player, points = 0, letter } = happening;
  const who = nameOf(view, player ?? view.chair.holder);
  const sheets = (happening.sheets ?? []).flatMap((id) => findSheet(view, id) ?? []);
  const names = sheets.map((sheet) => aSheet(view, sheet));
  const listed = (items: string[]) => items.length > 2 ? `${items.length} words` : list(items);
  const { cards = [], pool = [] } = view.powers ?? {};
  const card = cards.find(({ id }) => id === happening.card)?.name;
  switch (kind) {
    case "laid":
      return `${who} laid ${listed(names)} for ${count(points, "point")}.`;
    case "guessed":
      return `${who} guessed ${guessOf(view, happening)?.word ?? "a word"}.`;
    case "cracked":
      return `Cracked, for ${points}!`;
    case "cascade":
      return `${listed(sheets.map(({ word }) => word ?? ""))} cracked for free: +${points}!`;
    case "passed":
      return `${who} passed.`;
    case "team_passed":
      return `${who} passed for the team.`;
    case "power": {
      const power = [...cards.map((each) => each.power), ...pool]
        .find(({ id }) => id === happening.power);
      const subject = letter ?? (sheets.length === 1 && names[0]);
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

/** Bonuses as one total, without the cards that earned them. */
function bonusTotal(happenings: readonly Happening[]): string[] {
  const total = pointsOf(happenings.filter(({ kind }) => kind === "bonus"));
  return total ? [`Bonus +${total}.`] : [];
}

/**
 * The newest move and what came of it.
 * The `brief` telling, for a phone, adds up a chain of bonuses or of free cracks.
 */
export function latestNews(view: View, brief = false): string {
  const told = newsworthy(view.happenings);
  if (!brief) return told.map((happening) => tell(view, happening)).join(" ");
  const deeds = joinCascades(told).filter(({ kind }) => kind !== "bonus");
  return [...deeds.map((deed) => tell(view, deed)), ...bonusTotal(told)].join(" ");
}

function joinCascades(happenings: readonly Happening[]): readonly Happening[] {
  const cascades = happenings.filter(({ kind }) => kind === "cascade");
  const sheets = cascades.flatMap(({ sheets = [] }) => sheets);
  return happenings
    .filter((each) => each.kind !== "cascade" || each === cascades[0])
    .map((each) => each === cascades[0] ? { ...each, sheets, points: pointsOf(cascades) } : each);
}

/** Whose turn it is, as `me` should be told. */
export function turnText(view: View, me: string | null): string {
  if (view.needs_detective) return "Waiting for a detective to come back";
  if (view.turn === "mastermind") {
    const words = view.words_left > 1 ? `${view.words_left} words` : "a word";
    if (me === view.chair.holder) return `Your turn: lay ${words}`;
    return `${nameOf(view, view.chair.holder)} is laying ${words}`;
  }
  const left = `${count(view.guesses_left, "guess", "guesses")} left`;
  const mine = view.players.find(({ id }) => id === me);
  if (mine?.waiting) return "You join in from the next round";
  return mine?.role === "detective" ? `Your team’s turn: ${left}` : `Detectives: ${left}`;
}

/** Tells a screen reader, and plays on the shared screen, each thing as it happens. */
export function useCommentary(view: View, me: string | null): void {
  const say = useAnnounce();
  const play = useSound();

  useFreshHappenings(view, (fresh) => {
    let delay = 0;
    for (const happening of fresh) {
      const guess = happening.kind === "guessed" && guessOf(view, happening);
      const who = nameOf(view, happening.player);
      say(guess ? `${who} guessed ${spokenMarks(guess)}.` : tell(view, happening));
      if (guess) {
        for (const mark of guess.marks) play(markName(mark), delay += PER_TILE);
      } else if (happening.kind === "laid") {
        const length = findSheet(view, happening.sheets?.[0])?.length ?? 0;
        for (let tile = 0; tile < length; tile++) play("tile", delay += PER_TILE);
      } else if (happening.kind === "cracked" || happening.kind === "cascade") {
        play("success", delay);
        delay += PER_CRACK;
      } else if (happening.kind === "power") play("join", delay);
    }
  });

  const turn = view.turn && turnText(view, me);
  useEffect(() => void (turn && say(turn)), [turn]);
  useEffect(() => void (view.turn === "detectives" && play("turn", 900)), [view.turn]);
  useEffect(() => {
    if (!view.last_round || view.winner) return;
    say("Last round! The detectives must draw level now.");
    play("warning", 1400);
  }, [view.last_round]);
  useEffect(() => {
    if (view.winner) play(view.winner === "detectives" ? "win" : "lose", 1200);
  }, [view.winner]);
}
