// Generated from the Python types by scripts/generate_protocol.py. Do not edit.

import type { PlayerView, RoomView } from "../../../net/protocol.ts";
import type {
  Again,
  Answer,
  Bounds,
  Buzz,
  CallTime,
  Contestant,
  DealTeams,
  EntryDraft,
  FinalStanding,
  Format,
  Options,
  Pick,
  Preview,
  PrivateView,
  Ready,
  RecapRound,
  RoundView,
  Select,
  SetJunior,
  SetOptions,
  SetTeam,
  SetTiles,
  Start,
  Team,
  Unready,
} from "../protocol.ts";

/** What the player can change at any time. */
export interface DrillSettings {
  clock: boolean;
  grade: "easy" | "expert" | "hard" | "medium";
}

/** Of the rounds that have counted. */
export interface DrillTotals {
  rounds: number;
  points: number;
  maximum: number;
}

/** The word that a round had to find. Unless it was `found`, it will come back. */
export interface Lesson {
  word: string;
  found: boolean;
  returned: boolean;
}

/** A table of one, with the round in hand, and how the drill is going. */
export interface DrillView {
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
  kind: "conundrum" | "letters" | "numbers";
  settings: DrillSettings;
  totals: DrillTotals;
  counted: boolean;
  lesson: Lesson | null;
}

export type View = RoomView & DrillView & Partial<PrivateView>;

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
