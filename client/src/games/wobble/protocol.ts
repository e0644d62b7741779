// Generated from the Python types by scripts/generate_protocol.py. Do not edit.

import type { RoomView } from "../../net/protocol.ts";
import type {
  BoardView,
  Guess,
  GuessDraft,
  Happening,
  LoggedGuess,
  Pass,
  Review,
  SheetView,
  SumPreview,
  Supply,
  Tally,
} from "../crossword/protocol.ts";

/** A member with a seat. One who is `waiting` came late, and plays from the next round. */
export interface SeatView {
  id: string;
  name: string;
  connected: boolean;
  colour: number;
  computer: string | null;
  role: "detective" | "mastermind";
  waiting: boolean;
}

/** The mastermind's chair. */
export interface ChairView {
  holder: string;
  owner: string | null;
  replaceable: boolean;
  replaceable_at: number | null;
  busy: boolean;
}

/** A table's options. The defaults are the house rules. */
export interface Options {
  board: 11 | 13 | 15;
  target: number;
  guesses: 1 | 2 | 3 | "auto";
  words: 1 | 2 | 4 | "per-guess";
  real_words: boolean;
  vocabulary: "every-word" | "everyday" | "well-read";
  skill: "crafty" | "fiendish" | "rookie";
  powers: boolean;
  head_start: number;
  take_turns: boolean;
  rotate_seats: boolean;
  casebook: boolean;
}

/** The side that the chosen options favour (null if neither), and a sentence that says so. */
export interface LeanView {
  side: "detectives" | "mastermind" | null;
  text: string;
}

/** A set of options for this table. To choose it, send its `options`. */
export interface PresetView {
  id: "casebook" | "even" | "house";
  name: string;
  text: string;
  options: Options;
  chosen: boolean;
}

/** What is shown only before the start. */
export interface LobbyView {
  free_seats: number;
  can_start: boolean;
  lean: LeanView;
  presets: PresetView[];
  casebook: PresetView;
}

/** A power and its price. */
export interface PowerView {
  id:
    | "autopsy"
    | "background_check"
    | "buy_a_headline"
    | "case_file"
    | "demolition"
    | "door_to_door"
    | "expert_in_deduction"
    | "haul_in"
    | "patience"
    | "poison_pen"
    | "spin"
    | "spiritual_guidance"
    | "tip_off"
    | "transmute"
    | "wiretap";
  name: string;
  cost: number;
  text: string;
  needs: "blackmail" | "letter" | "nothing" | "sheet" | "square" | "swap" | "tiles";
  usable: boolean;
  sheets: number[];
}

/** A character card. */
export interface CardView {
  id:
    | "captain_marlin"
    | "constable_pike"
    | "doctor_dee"
    | "doctor_quill"
    | "inspector_stillwater"
    | "mad_bomber"
    | "madame_sorrel"
    | "professor_vane"
    | "scoop_malone"
    | "senator_golden"
    | "spider_queen"
    | "wordsmith";
  name: string;
  side: "detectives" | "mastermind";
  holder: string | null;
  people_only: boolean;
  district: "D" | "E" | "G" | "H" | "L" | "M" | "N" | "O" | "P" | "R" | "S" | "W";
  district_bonus: number;
  district_claimed: boolean;
  trait_name: string | null;
  trait: string;
  power: PowerView;
}

/** A sheet whose new tiles came from a rack that the team had seen. */
export interface Trace {
  sheet: number;
  positions: number[];
  letters: string;
}

/** The scoring letters on each rack, as Expert in Deduction saw them in that round. */
export interface GlimpseView {
  round: number;
  now: string;
  next: string;
  unplayed: number;
  traces: Trace[];
}

/** Character powers. `cards` is the whole deck in the lobby, and then only those held. */
export interface PowersView {
  charges: Tally;
  cards: CardView[];
  pool: PowerView[];
  mastermind_amounts: Record<string, number>;
  glimpse: GlimpseView | null;
}

/** A suggested guess. A detective who sends the same word shares the credit with its author. */
export interface TipView {
  player: string;
  sheet: number;
  word: string;
  backers?: string[];
  misfit?: boolean;
}

/** When the team takes turns, the next guess. */
export interface GoView {
  player: string | null;
  until: number | null;
  idler: string | null;
}

/** What the Casebook made of a case. */
export interface DebriefView {
  cracked: number;
  next: "easier" | "harder" | "similar";
  promotion: number;
}

/** A case of the Casebook. The house plays its `villain`. */
export interface CaseView {
  number: number;
  title: string;
  crime: string;
  villain:
    | "captain_marlin"
    | "constable_pike"
    | "doctor_dee"
    | "doctor_quill"
    | "inspector_stillwater"
    | "mad_bomber"
    | "madame_sorrel"
    | "professor_vane"
    | "scoop_malone"
    | "senator_golden"
    | "spider_queen"
    | "wordsmith";
  villain_name: string;
  debrief: DebriefView | null;
}

/** All that the Casebook knows of a table. */
export interface Standing {
  level: number;
  evidence: number;
  cases: number;
  solved: number;
}

/** A table's record in the Casebook. Once a case is over, it counts that case. */
export interface RecordView {
  rank: string;
  stars: number;
  standing: Standing;
}

/** What anybody may know about a game of Wobble. */
export interface TableView {
  board: BoardView;
  sheets: SheetView[];
  log: LoggedGuess[];
  happenings: Happening[];
  letter_points: Record<string, number>;
  supply: Supply;
  crack_multiplier: number;
  players: SeatView[];
  free_seats: number;
  chair: ChairView;
  options: Options;
  lobby: LobbyView | null;
  round: number;
  turn: "detectives" | "mastermind" | null;
  words_left: number;
  guesses_left: number;
  guesses_per_round: number;
  scores: Tally;
  bonuses: Tally;
  bag: number;
  last_round: boolean;
  ending_on_pass: "caught" | "conceded" | "dead_game" | "escaped" | null;
  needs_detective: boolean;
  winner: "detectives" | "mastermind" | null;
  ending: "caught" | "conceded" | "dead_game" | "escaped" | null;
  powers: PowersView | null;
  deputies: string[];
  tips: TipView[];
  tips_sent: Record<string, number>;
  go: GoView | null;
  case: CaseView | null;
  record: RecordView | null;
  too_easy: boolean;
}

/** A tile on a rack. A blank's letter is "?". */
export interface TileView {
  letter: string;
  points: number;
  evidence: "blackmail" | "bomb" | "money" | "poison" | null;
}

/** This round's rack, and the next round's. */
export interface RacksView {
  now: TileView[];
  next: TileView[];
}

/** A rack tile put on a square. For a blank, `letter` is the letter that it is given. */
export interface Placement {
  row: number;
  col: number;
  letter: string;
  blank?: boolean;
  slot?: number | null;
}

export interface ScoredWord {
  word: string;
  points: number;
}

/** A word laid ahead. Each tile names its slot in NEXT. */
export interface StagedView {
  tiles: Placement[];
  words: ScoredWord[];
}

export interface Refusal {
  code: string;
  message: string;
}

/** What only the holder of the chair may know, while the game runs. */
export interface MastermindView {
  racks: RacksView;
  hidden_rows: string[];
  staged: StagedView | null;
  staged_refusal: Refusal | null;
  can_lay_ahead: boolean;
  can_switch_racks: boolean;
  retired: string[];
}

export type View = RoomView & TableView & Partial<MastermindView>;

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

/** Change seats. The role "house" hands the chair to the house: one's own, or an idler's. */
export interface Seat {
  type: "seat";
  role: "deputy" | "detective" | "house" | "mastermind" | "watcher";
}

/** Swap for a free card in the lobby. The host may name the house or a computer as `player`. */
export interface ChooseCard {
  type: "card";
  card:
    | "captain_marlin"
    | "constable_pike"
    | "doctor_dee"
    | "doctor_quill"
    | "inspector_stillwater"
    | "mad_bomber"
    | "madame_sorrel"
    | "professor_vane"
    | "scoop_malone"
    | "senator_golden"
    | "spider_queen"
    | "wordsmith";
  player?: string | null;
}

/** Lay a word from NOW; or, `ahead`, stage one from NEXT. Staging no tiles withdraws it. */
export interface Lay {
  type: "lay";
  tiles?: Placement[];
  ahead?: boolean;
}

/** The Spider Queen exchanges NOW and NEXT, before her first word of a turn. */
export interface SwitchRacks {
  type: "switch_racks";
}

/** Spend charges on a power. Its `needs` says which other fields to fill. */
export interface UsePower {
  type: "power";
  power:
    | "autopsy"
    | "background_check"
    | "buy_a_headline"
    | "case_file"
    | "demolition"
    | "door_to_door"
    | "expert_in_deduction"
    | "haul_in"
    | "patience"
    | "poison_pen"
    | "spin"
    | "spiritual_guidance"
    | "tip_off"
    | "transmute"
    | "wiretap";
  sheet?: number | null;
  position?: number | null;
  letter?: string | null;
  slots?: number[];
}

/** On their turn, the mastermind lets the table see that they have tiles out, or no longer. */
export interface ShowBusy {
  type: "busy";
  busy?: boolean;
}

/** Suggest a guess to the detectives. Sending a tip that is there already backs it. */
export interface SendTip {
  type: "tip";
  sheet: number;
  word: string;
}

/** Back somebody's tip, or stop doing so. To stop backing one's own withdraws it. */
export interface BackTip {
  type: "back";
  sheet: number;
  word: string;
  backed?: boolean;
}

/** A view's `standing`, which a player has brought from another room. */
export interface KeptStanding {
  level: number;
  evidence: number;
  cases: number;
  solved: number;
}

/** The host turns to the Casebook. With neither field, the table carries on where it was. */
export interface OpenCasebook {
  type: "casebook";
  experience?: "beginners" | "experts" | "regulars" | null;
  standing?: KeptStanding | null;
}

/** Tiles being placed, which only the mastermind sees: from NOW on their turn, else NEXT. */
export interface LayDraft {
  type: "lay";
  tiles: Placement[];
  suggest?: number;
}

/** In the lobby, a guess at a word that is no secret. */
export interface PracticeDraft {
  type: "practice";
  guess: string;
  answer: string;
}

/** The words that a play would make, their points and the card's bonus; or its refusal. */
export interface PlayPreview {
  type: "play";
  words: ScoredWord[];
  points: number;
  bonus: number;
  refusal: Refusal | null;
  suggestion: Placement[];
}

export interface PracticePreview {
  type: "practice";
  marks: string;
}

export interface GameProtocol {
  view: View;
  command:
    | Start
    | SetOptions
    | Again
    | Seat
    | ChooseCard
    | Lay
    | SwitchRacks
    | Guess
    | Pass
    | UsePower
    | ShowBusy
    | SendTip
    | BackTip
    | OpenCasebook;
  draft: GuessDraft | LayDraft | PracticeDraft;
  preview: SumPreview | PlayPreview | PracticePreview;
  review: Review;
}
