import { Scale } from "lucide";
import { count, Icon, Segmented, Stepper, Switch } from "../../../ui/kit.ts";
import type { LobbyView, Options, View } from "../protocol.ts";
import { HOUSE } from "../seat.ts";
import { HEAD_STARTS, TARGETS, withHeadStart, withTarget } from "./race.ts";

const VOCABULARIES = [
  { value: "everyday", label: "Everyday" },
  { value: "well-read", label: "Well-read" },
  { value: "every-word", label: "Every word" },
] as const;

const SKILLS = [
  { value: "rookie", label: "Rookie" },
  { value: "crafty", label: "Crafty" },
  { value: "fiendish", label: "Fiendish" },
] as const;

const BOARDS = ([11, 13, 15] as const).map((value) => ({ value, label: `${value} × ${value}` }));
const GUESSES = (["auto", 1, 2, 3] as const)
  .map((value) => ({ value, label: value === "auto" ? "Auto" : value }));
const WORDS = ([1, 2, 4, "per-guess"] as const)
  .map((value) => ({ value, label: value === "per-guess" ? "One per guess" : value }));

/** The options at a glance. If `brief`, only those that every preset leaves to the table. */
export function Facts({ view, brief }: { view: View; brief?: boolean }) {
  const { options } = view;
  const house = view.chair.holder === HOUSE;
  const { board, target, guesses, words, vocabulary, skill } = options;
  const odds = [
    `${board} × ${board}`,
    options.head_start > 0 && `Head start ${options.head_start}`,
    `Escape at ${target}`,
    guesses !== "auto" && `${count(guesses, "guess", "guesses")} a round`,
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

interface OptionsFormProps {
  options: Options;
  onChange(changes: Partial<Options>): void;
}

export function OptionsForm({ options, onChange }: OptionsFormProps) {
  const bind = <Name extends keyof Options>(name: Name) => ({
    value: options[name],
    onChange: (value: Options[Name]) => onChange({ [name]: value }),
  });
  return (
    <>
      <Stepper
        label="Target"
        hint="The score at which the mastermind escapes. Higher helps the detectives."
        {...TARGETS}
        value={options.target}
        onChange={(target) => onChange(withTarget(options, target))}
      />
      <Stepper
        label="Head start"
        hint="The mastermind’s opening score. The target moves with it."
        {...HEAD_STARTS}
        value={options.head_start}
        onChange={(start) => onChange(withHeadStart(options, start))}
      />
      <Segmented label="Board" options={BOARDS} {...bind("board")} />
      <Segmented
        label="Guesses a round"
        hint="Auto gives two, or three to a team of three or more."
        options={GUESSES}
        {...bind("guesses")}
      />
      <Segmented
        label="Words a round"
        hint="After the opening. More helps the mastermind a great deal."
        options={WORDS}
        {...bind("words")}
      />
      <Segmented label="House skill" options={SKILLS} {...bind("skill")} />
      <Segmented
        label="House vocabulary"
        hint="A person in the chair may lay any word."
        options={VOCABULARIES}
        {...bind("vocabulary")}
      />
      <Switch label="Guesses must be words" {...bind("real_words")} />
    </>
  );
}
