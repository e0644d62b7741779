// Generated from the Python types by scripts/generate_protocol.py. Do not edit.

import type { PlayerView, RoomView } from "../../net/protocol.ts";

/** A player with a seat. */
export interface Contestant {
  id: string;
  name: string;
  connected: boolean;
  colour: number;
  computer: string | null;
  score: number;
  playing: boolean;
  answered: boolean;
  buzzes: number;
  ready: boolean;
}

/** The set-up of a game. With `tv_rules`, only `seconds` of the others has any effect. */
export interface Options {
  letters_rounds: number;
  numbers_rounds: number;
  seconds: number;
  conundrum: boolean;
  tv_rules: boolean;
}

/** The bounds that a client's controls should keep to. */
export interface Limits {
  seats: number;
  rounds: number;
  shortest_clock: number;
  longest_clock: number;
  answer_length: number;
  strengths: string[];
}

/** One contestant's answer, with its points or the reason for none. */
export interface Result {
  player: string;
  text: string | null;
  points: number;
  reason: string | null;
  value: number | null;
  distance: number | null;
}

export interface DefinedWord {
  word: string;
  definition: string | null;
}

/** A way to the target, or as near to it as the tiles allow. */
export interface Solution {
  value: number;
  expression: string;
  steps: string[];
}

/** The round in play. The fields from `results` on are filled at the reveal. */
export interface RoundView {
  number: number;
  kind: "conundrum" | "letters" | "numbers";
  stage: "picking" | "reveal" | "thinking";
  tie_break: boolean;
  picker: string | null;
  choices: ("consonant" | "vowel" | "large" | "small")[];
  slots: number;
  letters: string;
  numbers: number[];
  target: number | null;
  scramble: string;
  deadline: number | null;
  pick_deadline: number | null;
  results: Result[] | null;
  maximum: number | null;
  words: DefinedWord[];
  runners_up: DefinedWord[];
  solution: Solution | null;
  sequel: "end" | "round" | "tie_break" | null;
}

/** A line of the final leaderboard. */
export interface Standing {
  player: string;
  rank: number;
  score: number;
  rounds: (number | null)[];
  maximum: number;
  share: number;
}

export interface PublicView {
  players: Contestant[];
  departed: PlayerView[];
  options: Options;
  limits: Limits;
  plan: ("conundrum" | "letters" | "numbers")[];
  round: RoundView | null;
  standings: Standing[];
}

export interface PrivateView {
  answer: string | null;
}

export type View = RoomView & PublicView & Partial<PrivateView>;

/** The host begins the game. */
export interface Start {
  type: "start";
}

/** The host changes some options in the lobby. Those left out keep their values. */
export interface SetOptions {
  type: "options";
  options: Record<string, unknown>;
}

/** The host takes a finished game back to the lobby, with the same group and options. */
export interface Again {
  type: "again";
}

/** The picker asks for one more tile. */
export interface Pick {
  type: "pick";
  kind: "consonant" | "vowel" | "large" | "small";
}

/** A word or a sum, which replaces any that this player sent earlier in the round. */
export interface Answer {
  type: "answer";
  text: string;
  if_deadline?: number | null;
}

/** A try at the conundrum. */
export interface Buzz {
  type: "buzz";
  text: string;
  if_deadline?: number | null;
}

/** Done with the clock, or with the reveal. */
export interface Ready {
  type: "ready";
  wait?: boolean;
}

/** Take back a `ready`. */
export interface Unready {
  type: "unready";
}

/** What a player has typed. The rules read only `text`; the rest redraws their screen. */
export interface Entry {
  text: string;
  taps?: number[];
  order?: number[];
  changing?: boolean;
}

/** What can be said of an entry without a dictionary. */
export interface Preview {
  problem: string | null;
  unfinished: boolean;
  steps: number[];
  value: number | null;
  distance: number | null;
  points: number | null;
}

export interface GameProtocol {
  view: View;
  command: Start | SetOptions | Again | Pick | Answer | Buzz | Ready | Unready;
  draft: Entry;
  preview: Preview;
  review: null;
}
