/** The three crosswords, as they are advertised before any game's code is loaded. */

import type { Daily, Told } from "../../room/daily/listing.ts";
import { PuzzleArt } from "./poster.tsx";
import type { Result, View } from "./protocol.ts";

export type Kind = View["kind"];

export const PUZZLES: Record<Kind, Pick<Daily, "title" | "minutes" | "pitch">> = {
  dabble: {
    title: "Dabble",
    minutes: 3,
    pitch: "Three words lie face down and interlocked. Crack them all in 15 guesses.",
  },
  murder: {
    title: "Murder",
    minutes: 6,
    pitch: "Crack the witness words, study the line-up, and name the culprit, weapon and place.",
  },
  case: {
    title: "Daily Case",
    minutes: 10,
    pitch: "A whole game against a crafty house. Draw level before it gets out of town.",
  },
};

function tell({ won, millis, guesses, cracked }: Result): Told {
  const outcome = won ? `Solved in ${guesses}` : "Not solved";
  const remark = won ? undefined : `${outcome} · ${cracked} cracked`;
  return { won, millis, figure: guesses, outcome, remark };
}

export const crosswords = (Object.keys(PUZZLES) as Kind[]).map((kind): Daily<Result> => ({
  ...PUZZLES[kind],
  kind,
  game: "daily",
  Art: () => <PuzzleArt kind={kind} />,
  measure: "Guesses",
  tell,
}));
