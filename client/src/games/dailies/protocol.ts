// Generated from the Python types by scripts/generate_protocol.py. Do not edit.

import type { PlayerView, RoomView } from "../../net/protocol.ts";
import type {
  BoardView,
  Guess,
  Happening,
  LoggedGuess,
  Pass,
  Review,
  SheetView,
  SumPreview,
  Supply,
  Tally,
} from "../crossword/protocol.ts";

/** Where a Daily Case has got to. */
export interface ChaseView {
  round: number;
  target: number;
  last_round: boolean;
}

/** Six words for each of the Murder's sealed words, in alphabetical order. */
export interface Lineup {
  culprit: string[];
  weapon: string[];
  place: string[];
}

/** How a ranked game went: all that a leaderboard needs, and nothing that spoils it. */
export interface Result {
  won: boolean;
  cracked: number;
  guesses: number;
  millis: number;
}

/** Who did it, with what, and where. */
export interface Charge {
  culprit: string;
  weapon: string;
  place: string;
}

/** The truth of a Murder, and the accusation that was made, if one was. */
export interface Verdict {
  solution: Charge;
  story: string;
  accusation: Charge | null;
}

/** A go at a daily. The Murder's sealed sheets are its culprit, weapon and place, in order. */
export interface DailyView {
  board: BoardView;
  sheets: SheetView[];
  log: LoggedGuess[];
  happenings: Happening[];
  letter_points: Record<string, number>;
  supply: Supply;
  crack_multiplier: number;
  players: PlayerView[];
  kind: "case" | "dabble" | "murder";
  date: string;
  number: number;
  ranked: boolean;
  turn: "detectives" | "mastermind" | null;
  guesses_left: number;
  guesses_allowed: number;
  scores: Tally;
  chase: ChaseView | null;
  lineup: Lineup | null;
  suspects: Record<string, string>;
  can_accuse: boolean;
  winner: "detectives" | "mastermind" | null;
  ending: "escaped" | "out_of_guesses" | "resigned" | "solved" | "wrong_accusation" | null;
  result: Result | null;
  verdict: Verdict | null;
}

export type View = RoomView & DailyView;

/** Pick a word in one row of the Murder's line-up, for now. It costs nothing. */
export interface Suspect {
  type: "suspect";
  part: "culprit" | "place" | "weapon";
  word: string;
}

/** Name one word from each row of the Murder's line-up, and so end the go. */
export interface Accuse {
  type: "accuse";
  culprit: string;
  weapon: string;
  place: string;
}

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

/** A detective's line, and whether they have the Murder's line-up open in front of it. */
export interface DeskDraft {
  type: "guess";
  sheet: number;
  text: string;
  lineup?: boolean;
}

/** What a crossword adds to a device's history. */
export interface Wins {
  wins_by_guesses: Record<string, number>;
}

export interface GameProtocol {
  view: View;
  command: Guess | Pass | Suspect | Accuse | Start | SetOptions | Again;
  draft: DeskDraft;
  preview: SumPreview;
  review: Review;
  result: Result;
  summary: Wins;
}
