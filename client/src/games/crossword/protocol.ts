// Generated from the Python types by scripts/generate_protocol.py. Do not edit.

/** A detective spends one of the team's guesses on a sheet. */
export interface Guess {
  type: "guess";
  sheet: number;
  word: string;
}

/** Give up the words still owed, or the guesses still left, this round. */
export interface Pass {
  type: "pass";
}

/** A detective's line, which everyone sees: letters, with "." for a square not yet filled. */
export interface GuessDraft {
  type: "guess";
  sheet: number;
  text: string;
}

/** The board. `rows`, `signs` and `districts` have a string a row and a character a square. */
export interface BoardView {
  size: number;
  rows: string[];
  signs: string[];
  ruled_out: Record<string, string>;
  districts: string[];
  district_names: Record<string, string>;
}

/** A guess, its author and its marks: `B` a box, `L` a line, `.` a miss. */
export interface GuessView {
  word: string;
  marks: string;
  player: string;
  tipster?: string | null;
}

/** What the table has worked out about a sheet that is still hidden. */
export interface AidsView {
  proved: string;
  unplaced: string;
  ruled_out: string;
  used_up: string;
  too_dear: string;
}

/** Whether each square is one of A, E, I, O and U. */
export interface VowelsClue {
  type: "vowels";
  squares: boolean[];
}

/** What each square is worth. */
export interface WorthsClue {
  type: "worths";
  squares: number[];
}

/** The evidence on each square, or that it is a blank, or null for a plain tile. */
export interface EvidenceClue {
  type: "evidence";
  squares: ("blackmail" | "blank" | "bomb" | "money" | "poison" | null)[];
}

/** The word holds at least this many copies of a letter; with 0, it holds none. */
export interface LetterClue {
  type: "letter";
  letter: string;
  copies: number;
}

/** The letter at one position in the word, counted from 0. */
export interface SquareClue {
  type: "square";
  position: number;
  letter: string;
}

/** Something about the word's meaning or sound; or, for free, that nothing is on file. */
export interface FactClue {
  type: "fact";
  power: "background_check" | "case_file" | "wiretap";
  text: string;
  on_file: boolean;
}

/** A word's clue sheet, and its marker: `points` and `direction`, at `row` and `col`. */
export interface SheetView {
  id: number;
  row: number;
  col: number;
  direction: "across" | "down";
  length: number;
  sum: number | null;
  blanks: number | null;
  points: number | null;
  cracked: boolean;
  word: string | null;
  guesses: GuessView[];
  aids?: AidsView | null;
  clues?: (VowelsClue | WorthsClue | EvidenceClue | LetterClue | SquareClue | FactClue)[];
  sealed?: boolean;
  definition?: string | null;
}

/** A guess with its author, as the guess log lists it. */
export interface LoggedGuess {
  sheet: number;
  player: string;
  word: string;
  marks: string;
  tipster?: string | null;
}

/** One public happening. `id` rises by one with each, and `kind` says which fields it has. */
export interface Happening {
  id?: number;
  kind:
    | "bonus"
    | "cascade"
    | "charge"
    | "cracked"
    | "guessed"
    | "laid"
    | "passed"
    | "power"
    | "replaced"
    | "returned"
    | "stepped_away"
    | "team_passed";
  player?: string | null;
  sheets?: number[];
  points?: number;
  power?:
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
    | "wiretap"
    | null;
  card?:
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
    | "wordsmith"
    | null;
  letter?: string | null;
}

/** Every tile of a set, by its evidence: a letter for each tile, and "?" for a blank. */
export interface Supply {
  plain: string;
  bomb: string;
  blackmail: string;
  poison: string;
  money: string;
}

/** The fields that the view of every game played on a crossword has. */
export interface CrosswordView {
  board: BoardView;
  sheets: SheetView[];
  log: LoggedGuess[];
  happenings: Happening[];
  letter_points: Record<string, number>;
  supply: Supply;
  crack_multiplier: number;
}

/** A figure for each side. */
export interface Tally {
  mastermind: number;
  detectives: number;
}

/** What a line adds up to, and whether it could still match its sheet's sum. */
export interface SumPreview {
  type: "sum";
  sum: number;
  can_match: boolean;
}

/** Why a guess could not have been the answer, and a sentence that says so. */
export interface Oversight {
  source: "clue" | "dictionary" | "mark" | "ruled_out" | "square" | "sum";
  text: string;
}

/** One guess, judged on what the table showed when it was made. */
export interface GuessReview {
  sheet: number;
  player: string;
  word: string;
  marks: string;
  before: number;
  after: number;
  vocabulary: "every-word" | "everyday" | "well-read";
  ignored: Oversight | null;
  best: string;
  expected: number;
  best_expected: number;
}

/** Every guess of a game, in the order made. */
export interface Review {
  guesses: GuessReview[];
}
