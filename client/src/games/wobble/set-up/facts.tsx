import { Scale } from "lucide";
import { Icon } from "../../../ui/kit.ts";
import { guesses } from "../../crossword/wording.ts";
import type { LobbyView, View } from "../protocol.ts";
import { HOUSE } from "../seat.ts";
import "./facts.css";

export const VOCABULARIES = [
  { value: "everyday", label: "Everyday" },
  { value: "well-read", label: "Well-read" },
  { value: "every-word", label: "Every word" },
] as const;

export const SKILLS = [
  { value: "rookie", label: "Rookie" },
  { value: "crafty", label: "Crafty" },
  { value: "fiendish", label: "Fiendish" },
] as const;

/** The options at a glance. If `brief`, only those that every preset leaves to the table. */
export function Facts({ view, brief }: { view: View; brief?: boolean }) {
  const { options } = view;
  const house = view.chair.holder === HOUSE;
  const { board, target, words, vocabulary, skill } = options;
  const odds = [
    `${board} × ${board}`,
    options.head_start > 0 && `Head start ${options.head_start}`,
    `Target ${target}`,
    options.guesses !== "auto" && `${guesses(options.guesses)} a round`,
    words !== 1 && (words === "per-guess" ? "A word per guess" : `${words} words a round`),
    house && `${SKILLS.find(({ value }) => value === skill)!.label} house`,
    house &&
    (vocabulary === "every-word"
      ? "Every word"
      : `${VOCABULARIES.find(({ value }) => value === vocabulary)!.label} words`),
    !options.real_words && "Any guess goes",
  ];
  const facts = [
    ...brief ? [] : odds,
    options.powers && "Powers",
    options.take_turns && "Take turns",
  ].filter(Boolean);
  if (facts.length === 0) return null;
  return (
    <ul class="w-facts" aria-label="Options">
      {facts.map((fact) => <li key={fact}>{fact}</li>)}
    </ul>
  );
}

/** Which way the options lean. */
export function Lean({ lobby }: { lobby: LobbyView }) {
  return (
    <p class="w-lean">
      <Icon of={Scale} />
      {lobby.lean.text}
    </p>
  );
}
