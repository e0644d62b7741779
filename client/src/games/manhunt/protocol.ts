// Generated from the Python types by scripts/generate_protocol.py. Do not edit.

import type { RoomView } from "../../net/protocol.ts";
import type {
  BoardView,
  CrosswordView,
  Guess,
  GuessDraft,
  Happening,
  LoggedGuess,
  Pass,
  SheetView,
  SumPreview,
  Supply,
} from "../crossword/protocol.ts";

/** A member of a squad, with how many guesses they made and the sheets that they cracked. */
export interface Officer {
  id: string;
  name: string;
  connected: boolean;
  colour: number;
  computer: string | null;
  squad: "badgers" | "foxes" | "hounds" | "owls";
  guesses: number;
  cracked: number[];
}

/** The set-up of a manhunt. */
export interface Options {
  squads: 0 | 2 | 3 | 4;
  guesses: number;
  rounds: number;
  head_start: number;
  seconds: number;
}

/** What a lobby needs to know. */
export interface Muster {
  can_start: boolean;
  limits: Record<string, [number, number]>;
}

/** How far a squad has got. */
export interface SquadView {
  id: "badgers" | "foxes" | "hounds" | "owls";
  name: string;
  status: "arrested" | "away" | "done" | "out" | "thinking";
  score: number;
  spent: number;
  guesses_left: number;
  cracked: number[];
  tries: number[];
}

/** Something that everyone is told. It never holds a letter or a mark. */
export interface Bulletin {
  id: number;
  kind: "arrested" | "cracked" | "guessed" | "laid" | "lapsed" | "passed";
  squad: "badgers" | "foxes" | "hounds" | "owls" | null;
  player: string | null;
  sheets: number[];
  points: number;
}

/** Where a squad finished. */
export interface Place {
  squad: "badgers" | "foxes" | "hounds" | "owls";
  rank: number;
  won: boolean;
  score: number;
}

/** How a manhunt came out. */
export interface Result {
  ending: "arrested" | "escaped";
  places: Place[];
}

/** The race. It holds no letter until it is over, and never a squad's guesses. */
export interface RaceView {
  players: Officer[];
  options: Options;
  lobby: Muster | null;
  squads: SquadView[];
  round: number;
  deadline: number | null;
  house: number;
  to_beat: number | null;
  crossword: CrosswordView;
  bulletins: Bulletin[];
  result: Result | null;
}

/** The crossword as one squad knows it. */
export interface SquadsOwnView {
  board: BoardView;
  sheets: SheetView[];
  log: LoggedGuess[];
  happenings: Happening[];
  letter_points: Record<string, number>;
  supply: Supply;
  crack_multiplier: number;
  squad: "badgers" | "foxes" | "hounds" | "owls";
  guesses_left: number;
}

export type View = RoomView & RaceView & Partial<SquadsOwnView>;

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

/** In the lobby, a player moves to a squad, and is left there when the squads are evened. */
export interface JoinSquad {
  type: "squad";
  squad: "badgers" | "foxes" | "hounds" | "owls";
}

/** In the lobby, the host deals everyone into even squads at random. */
export interface Shuffle {
  type: "shuffle";
}

export interface GameProtocol {
  view: View;
  command: Start | SetOptions | Again | JoinSquad | Shuffle | Guess | Pass;
  draft: GuessDraft;
  preview: SumPreview;
  review: null;
}
