import { count } from "../../../ui/wording.ts";
import { guesses } from "../../crossword/wording.ts";
import type { View } from "../protocol.ts";
import { nameOf } from "../seat.ts";
import { billing } from "../villains/culprit.ts";

/** Whose turn it is, as `me` should be told, with what they can do about it. */
export function turnText(view: View, me: string | null): string {
  if (view.needs_detective) return "Waiting for a detective to come back";
  return view.turn === "mastermind" ? layingText(view, me) : guessingText(view, me);
}

function layingText(view: View, me: string | null): string {
  const { words_left, chair } = view;
  const words = words_left > 1 ? `${words_left} words` : "a word";
  if (me === chair.holder) return `Your turn: lay ${words}`;
  const who = billing(view, chair.holder);
  if (chair.holder !== chair.owner) return `${who} is laying ${words}`;
  return `${who} ${chair.busy ? "has tiles out" : "is plotting"}: ${
    count(words_left, "word")
  } left`;
}

function guessingText(view: View, me: string | null): string {
  const left = `${guesses(view.guesses_left)} left`;
  const mine = view.players.find(({ id }) => id === me);
  if (mine?.waiting) return "You join in from the next round";
  const detective = mine?.role === "detective";
  const deputy = me !== null && view.deputies.includes(me);
  const holder = view.go?.player;
  if (holder) {
    if (holder === me) return `Your go: ${left}`;
    return `${nameOf(view, holder)}’s go: ${detective || deputy ? "send a tip" : left}`;
  }
  if (deputy) return `Send a tip: ${left}`;
  if (view.go) return `Anybody’s go: ${left}`;
  if (!detective) return `Detectives: ${left}`;
  const alone = view.players.every(({ id, role }) => id === me || role !== "detective");
  return `${alone ? "Your" : "Your team’s"} turn: ${left}`;
}
