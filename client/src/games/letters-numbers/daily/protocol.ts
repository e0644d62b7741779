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

/** How a go went. It leaves out the maximum, which would tell of a nine-letter word. */
export interface Points {
  won: boolean;
  score: number;
  millis: number;
}

/** A table of one, and which go this is. */
export interface DailyRoundsView {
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
  kind: string;
  date: string;
  number: number;
  ranked: boolean;
  result: Points | null;
}

export type View = RoomView & DailyRoundsView & Partial<PrivateView>;

/** What this daily adds to a device's history. */
export interface Scores {
  goes_by_score: Record<string, number>;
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
  result: Points;
  summary: Scores;
}
