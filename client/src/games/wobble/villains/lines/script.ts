import type { Temper } from "../expressions.ts";

/** The moments at which a villain speaks, and the face that goes with each. */
export const TEMPERS = {
  opening: "sly",
  laid: "sly",
  big_word: "gloating",
  clean_miss: "gloating",
  near_miss: "rattled",
  crack: "rattled",
  close_gap: "rattled",
  last_round: "gloating",
  arrest: "rattled",
  getaway: "gloating",
} as const satisfies Record<string, Temper>;

export type Cue = keyof typeof TEMPERS;

/** What one villain may say at each. A line fits the speech bubble, and suits a child. */
export type Script = Readonly<Record<Cue, readonly string[]>>;
