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
  team: number | null;
  junior: boolean;
}

/** The set-up of a game. */
export interface Options {
  letters_rounds: number;
  numbers_rounds: number;
  seconds: number;
  conundrum: boolean;
  tv_rules: boolean;
  rounds: string | null;
  scoring: "best" | "everyone" | null;
  typed_tiles: boolean;
  teams: number;
}

/** The bounds that a client's controls should keep to. */
export interface Bounds {
  seats: number;
  rounds: number;
  longest_game: number;
  teams: number;
  shortest_clock: number;
  longest_clock: number;
  answer_length: number;
  strengths: string[];
}

/** A well-known value of the option `rounds`. */
export interface Format {
  name: string;
  rounds: string;
}

export interface Team {
  id: number;
  name: string;
  score: number;
  rounds: (number | null)[];
  rank: number | null;
}

/** A whole round's tiles: `count` of this kind, and the rest of the other. */
export interface Selection {
  kind: "consonant" | "vowel" | "large" | "small" | "conundrum";
  count: number;
}

/** One contestant's answer, with its points or the reason for none. */
export interface Result {
  player: string;
  text: string | null;
  points: number;
  reason: string | null;
  unlisted: boolean;
  value: number | null;
  distance: number | null;
  team: number | null;
  bonus: number;
  allowance: string | null;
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
  choices: ("consonant" | "vowel" | "large" | "small" | "conundrum")[];
  selections: Selection[];
  slots: number;
  letters: string;
  numbers: number[];
  target: number | null;
  scramble: string;
  from_pack: boolean;
  deadline: number | null;
  seconds: number;
  callable_from: number | null;
  pick_deadline: number | null;
  results: Result[] | null;
  maximum: number | null;
  words: DefinedWord[];
  runners_up: DefinedWord[];
  pack_word: string | null;
  solution: Solution | null;
  sequel: "end" | "round" | "tie_break" | null;
}

/** A line of the final leaderboard. */
export interface FinalStanding {
  player: string;
  rank: number;
  score: number;
  rounds: (number | null)[];
  maximum: number;
  share: number;
  team: number | null;
}

/** A `Result` without the fields that say nothing, since there may be eight hundred. */
export interface RecapAnswer {
  player: string;
  points: number;
  text?: string | null;
  reason?: string | null;
  value?: number | null;
  distance?: number | null;
  team?: number | null;
  bonus?: number;
  allowance?: string | null;
}

export interface RecapRound {
  number: number;
  kind: "conundrum" | "letters" | "numbers";
  tie_break: boolean;
  letters: string;
  numbers: number[];
  target: number | null;
  scramble: string;
  best: string | null;
  best_value: number | null;
  maximum: number;
  found_by: string[];
  answers: RecapAnswer[];
}

export interface PublicView {
  players: Contestant[];
  departed: PlayerView[];
  options: Options;
  limits: Bounds;
  formats: Format[];
  scoring: "best" | "everyone";
  teams: Team[];
  plan: ("conundrum" | "letters" | "numbers")[];
  round: RoundView | null;
  standings: FinalStanding[];
  recap: RecapRound[];
  left_early: PlayerView[];
}

export interface PrivateView {
  answer: string | null;
  clue?: string | null;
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

/** The host has the teams dealt afresh, evenly. */
export interface DealTeams {
  type: "deal_teams";
}

/** The host moves a player to a team. */
export interface SetTeam {
  type: "set_team";
  player: string;
  team: number;
}

/** The host gives a player the junior's allowance, or takes it away. */
export interface SetJunior {
  type: "set_junior";
  player: string;
  junior?: boolean;
}

/** The picker asks for one more tile. */
export interface Pick {
  type: "pick";
  kind: "consonant" | "vowel" | "large" | "small" | "conundrum";
}

/** The picker asks for every tile at once: `count` of this kind, and the rest of the other. */
export interface Select {
  type: "select";
  kind: "consonant" | "vowel" | "large" | "small" | "conundrum";
  count: number;
}

/** The host types in a round: its letters or its scramble, or its numbers and target. */
export interface SetTiles {
  type: "set_tiles";
  letters?: string;
  numbers?: number[];
  target?: number | null;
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

/** Give a round that has no clock its last few seconds. */
export interface CallTime {
  type: "call_time";
}

/** What a player has typed. The rules read only `text`; the rest redraws their screen. */
export interface EntryDraft {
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
  command:
    | Start
    | SetOptions
    | Again
    | DealTeams
    | SetTeam
    | SetJunior
    | Pick
    | Select
    | SetTiles
    | Answer
    | Buzz
    | Ready
    | Unready
    | CallTime;
  draft: EntryDraft;
  preview: Preview;
  review: null;
}
