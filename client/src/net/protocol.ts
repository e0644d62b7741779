// Generated from the Python types by scripts/generate_protocol.py. Do not edit.

/** Take a seat: a new one by name, or one's own by token, name or the secret of a `move`. */
export interface JoinFrame {
  type: "join";
  name?: string | null;
  token?: string | null;
  move?: string | null;
  device?: string | null;
  ask?: boolean;
  give_up?: boolean;
  features?: string[];
}

/** Follow the public view without a seat. */
export interface WatchFrame {
  type: "watch";
  features?: string[];
}

/** A move. Sending the same `id` again is harmless. */
export interface CommandFrame {
  type: "command";
  id: string | number;
  command: unknown;
  match?: number | null;
  round?: number | null;
  stage?: string | null;
}

/** A move in the making, such as a half-typed word. It is dropped if its moment has passed. */
export interface DraftFrame {
  type: "draft";
  draft: unknown;
  match?: number | null;
  round?: number | null;
  stage?: string | null;
}

/** Ask for the server's time, and for proof that the socket is alive. */
export interface PingFrame {
  type: "ping";
}

export type ClientFrame = JoinFrame | WatchFrame | CommandFrame | DraftFrame | PingFrame;

export interface WelcomeFrame {
  type: "welcome";
  token: string;
  player: string;
}

/** A join by name must be allowed by the table first. A welcome or a refusal follows. */
export interface WaitingFrame {
  type: "waiting";
  message: string;
}

/** The command is saved. */
export interface AckFrame {
  type: "ack";
  id: string | number;
}

/** Nothing changed. `id` is null unless a command was refused. */
export interface RefusedFrame {
  type: "refused";
  id: string | number | null;
  code: string;
  message: string;
}

export interface ViewFrame {
  type: "view";
  view: unknown;
  number?: number | null;
}

/** What has changed since the view or the patch whose `number` was one less. */
export interface PatchFrame {
  type: "patch";
  patch: unknown;
  number: number;
}

/** Another player's public draft. */
export interface SharedDraftFrame {
  type: "draft";
  player: string;
  draft: unknown;
}

/** What the rules make of this player's newest draft. */
export interface PreviewFrame {
  type: "preview";
  draft: unknown;
  preview: unknown;
}

/** The server's time, and the `build` of the client that it serves. */
export interface PongFrame {
  type: "pong";
  now: number;
  build: string;
  shared: string | null;
}

export type ServerFrame =
  | WelcomeFrame
  | WaitingFrame
  | AckFrame
  | RefusedFrame
  | ViewFrame
  | PatchFrame
  | SharedDraftFrame
  | PreviewFrame
  | PongFrame;

/** The host closes the room to new names, or opens it again. */
export interface Lock {
  type: "lock";
  locked?: boolean;
}

/** The host removes a member, which revokes their token. */
export interface Remove {
  type: "remove";
  player: string;
}

/** The host seats a computer player, in the lobby. */
export interface AddComputer {
  type: "add_computer";
  strength: string;
}

/** The host takes the room's code off every screen, or puts it back. */
export interface HideCode {
  type: "hide_code";
  hidden?: boolean;
}

/** The host stops the game and its clocks, or starts them again. */
export interface Pause {
  type: "pause";
  paused?: boolean;
}

/** The host takes everyone to a game's lobby, from a lobby or an ending. */
export interface Switch {
  type: "switch";
  game: string;
}

/** The host ends a running match early. It scores nothing, and its lobby opens again. */
export interface End {
  type: "end";
}

/** The host hands the role to another person. */
export interface MakeHost {
  type: "make_host";
  player: string;
}

/** The host changes a member's name. */
export interface Rename {
  type: "rename";
  player: string;
  name: string;
}

/** The host has rude names refused and rude words masked, or no longer. */
export interface SetFamily {
  type: "family";
  on?: boolean;
}

/** The host shows the night's finale, or puts it away to play on. */
export interface FinishNight {
  type: "finish_night";
  finished?: boolean;
}

/** The host accepts a word for this room; or turns it down, or takes it back. */
export interface AllowWord {
  type: "allow_word";
  word: string;
  allowed?: boolean;
}

/** A member gives up their place for good. */
export interface Leave {
  type: "leave";
}

/** A player allows, or forbids, a claim on the seat of `player`. */
export interface Allow {
  type: "allow";
  player: string;
  allowed?: boolean;
}

/** A member says which game they would like next. Null withdraws their vote. */
export interface Vote {
  type: "vote";
  game: string | null;
}

/** A member watches whatever is played, until they join in again. */
export interface SitOut {
  type: "sit_out";
  out?: boolean;
}

/** The first device to join with this secret takes over the seat. Null withdraws the offer. */
export interface OfferMove {
  type: "offer_move";
  secret: string | null;
}

/** A member has read what was sent in their name. */
export interface Noted {
  type: "noted";
}

/** A member asks the host to allow a word that the dictionary has refused. */
export interface Appeal {
  type: "appeal";
  word: string;
}

/** The host begins the game, after its demonstration if the room is new to it. */
export interface Demonstrate {
  type: "demonstrate";
}

export type RoomCommand =
  | Lock
  | Remove
  | AddComputer
  | HideCode
  | Pause
  | Switch
  | End
  | MakeHost
  | Rename
  | SetFamily
  | FinishNight
  | AllowWord
  | Leave
  | Allow
  | Vote
  | SitOut
  | OfferMove
  | Noted
  | Appeal
  | Demonstrate;

/** The secret that a device is to go by. */
export interface DeviceSecret {
  device: string;
}

/** `POST /api/device`. */
export interface DeviceOffer {
  device: string;
  fresh?: boolean;
}

/** `POST /api/record/requests`. */
export interface NameClaim {
  name: string;
}

/** `POST /api/rooms` */
export interface NewRoom {
  game: string;
  options?: Record<string, unknown> | null;
}

/** `POST /api/links`: make a link to `path` that a phone can follow. */
export interface NewLink {
  path: string;
  base?: string | null;
}

/** `POST /api/dailies/KIND`. `device` is a secret that the player's device keeps. */
export interface NewGo {
  name: string;
  device?: string | null;
  date?: string | null;
  resume?: boolean;
}

/** `POST /api/drills/KIND`. `device` is the secret that the dailies use. */
export interface NewDrill {
  device?: string | null;
  options?: Record<string, unknown>;
}

/** What a command should carry as its `match`, `round` and `stage`. */
export interface MomentView {
  match: number;
  round: number;
  stage: string;
}

/** A member as everyone sees them. A game's view extends this with a role or a score. */
export interface PlayerView {
  id: string;
  name: string;
  connected: boolean;
  colour: number;
  computer: string | null;
}

/** The room's word pack. Its words are answers, so they are not sent. */
export interface PackView {
  name: string;
  size: number;
}

/** A new device wants a guarded seat, and these players have yet to allow it. */
export interface ClaimView {
  player: string;
  waiting_for: string[];
  by_lock?: boolean;
}

/** Something that the table is told. `id` rises by one with each. */
export interface NoticeView {
  id: number;
  kind:
    | "allowed"
    | "appealed"
    | "ended"
    | "host"
    | "joined"
    | "left"
    | "moved"
    | "reclaimed"
    | "removed"
    | "renamed"
    | "unlocked";
  name: string;
}

/** The game that a member would like to play next. */
export interface VoteView {
  player: string;
  game: string;
}

/** The lobby is showing how to play. The game starts by itself at `ends_at`. */
export interface DemonstrationView {
  began_at: number;
  ends_at: number;
  on_screen: boolean;
}

/** How far up one of a game's ladders a player stands, such as a rank in the Casebook. */
export interface Grade {
  ladder: string;
  title: string;
  step: number;
  steps: number;
  progress: Record<string, number>;
}

/** How one member did, under the name that they had then. It is stored, and never changes. */
export interface Placing {
  player: string;
  name: string;
  colour: number;
  computer?: string | null;
  rank: number;
  won: boolean;
  score: number;
  partial?: boolean;
  side?: string | null;
  figures?: Record<string, number>;
  maximum?: number | null;
  grade?: Grade | null;
}

/** A match that was played to its end. */
export interface FinishedMatch {
  number: number;
  game: string;
  replay: string;
  placings: Placing[];
}

/** A person who has been placed in a match tonight. Equal points share a rank. */
export interface NightStanding {
  player: string;
  name: string;
  colour: number;
  rank: number;
  points: number;
  gained: number;
  played: number;
  won: number;
}

/** Something that a person did tonight, as `text` to follow their name. */
export interface Award {
  player: string;
  name: string;
  colour: number;
  title: string | null;
  text: string;
}

/** What the room has played, and how everyone stands. */
export interface NightView {
  id: string | null;
  matches: FinishedMatch[];
  standings: NightStanding[];
  awards: Award[] | null;
}

/** A view on the wire is one object: these fields, the game's public ones, and private ones. */
export interface RoomView {
  game: string;
  code: string;
  phase: "lobby" | "over" | "playing";
  moment: MomentView;
  host: string | null;
  absent_host: string | null;
  watchers: PlayerView[];
  sitting_out: string[];
  seen_secrets: string[];
  taken_over: string[];
  solo: boolean;
  locked: boolean;
  family: boolean;
  code_hidden: boolean;
  paused_at: number | null;
  dictionary: string;
  pack: PackView | null;
  claims: ClaimView[];
  notices: NoticeView[];
  replay: string | null;
  votes: VoteView[];
  demonstration: DemonstrationView | null;
  night: NightView;
}

/** Another device held this player's seat, and `sent` these in their name, the oldest first. */
export interface TakeoverView {
  sent: string[];
}

/** A player would like a refused word to count. `allowed` is null until the host has ruled. */
export interface AppealView {
  player: string;
  word: string;
  allowed: boolean | null;
}

/** What the room tells one member alone. Each is sent only while there is something to tell. */
export interface OwnView {
  takeover?: TakeoverView | null;
  appeals?: AppealView[];
  allowed_words?: string[];
}

/** The screens changed, `at` milliseconds after the start. */
export interface ReplayChange {
  at: number;
  public: Record<string, unknown>;
  private: Record<string, Record<string, unknown>>;
}

/** A player's unfinished move, `at` milliseconds after the start, and the preview they got. */
export interface ReplayDraft {
  at: number;
  player: string;
  public: boolean;
  draft: unknown;
  preview: unknown;
  teammates?: string[];
}

export interface Replay {
  version: number;
  id: string;
  game: string;
  started_at: number;
  duration: number;
  changes: ReplayChange[];
  drafts: ReplayDraft[];
}

/** The body of every refusal by a route. */
export interface Problem {
  code: string;
  message: string;
}

/** The answer to `POST /api/rooms` and to `GET /api/rooms/CODE`. */
export interface RoomInfo {
  code: string;
  game: string;
  phase: "lobby" | "over" | "playing";
  locked?: boolean;
  code_hidden?: boolean;
}

/** SVG path data that fills the dark modules of a square, `size` units with its quiet zone. */
export interface QrCode {
  size: number;
  path: string;
}

/** All three are null when there is no address by which a phone could reach this server. */
export interface Link {
  home: string | null;
  url: string | null;
  qr: QrCode | null;
}

/** The home page's address on one of this machine's interfaces. */
export interface NetworkAddress {
  home: string;
  interface: string;
  kind: "network" | "virtual" | "vpn" | "wifi";
}

/** `GET /api/network` */
export interface NetworkHelp {
  addresses: NetworkAddress[];
  reached_ago: number | null;
  wsl: boolean;
}

/** One of the asking device's goes, with the `code` and `token` that open it. */
export interface OwnGo {
  kind: string;
  date: string;
  number: number;
  name: string;
  ranked: boolean;
  late: boolean;
  code: string;
  token: string;
  result: unknown;
  replay: string | null;
}

/** One of a day's puzzles, as it stands for the asking device. */
export interface PuzzleInfo {
  kind: string;
  title: string;
  players: number;
  ranked: boolean;
  finished: OwnGo | null;
  streak: number;
}

/** The answer to `GET /api/dailies`. */
export interface Dailies {
  date: string;
  number: number;
  today: string;
  first_date: string;
  next_in: number;
  name: string | null;
  name_is_taken: boolean;
  puzzles: PuzzleInfo[];
  unfinished: OwnGo[];
  more_puzzles: PuzzleInfo[];
  more_unfinished: OwnGo[];
}

/** The answer to `POST /api/dailies/KIND`. `device` is the one sent, or a fresh one to keep. */
export interface StartedGo {
  kind: string;
  date: string;
  number: number;
  name: string;
  ranked: boolean;
  late: boolean;
  code: string;
  token: string;
  result: unknown;
  replay: string | null;
  device: string;
}

/** The answer to `POST /api/drills/KIND`. `device` is the one sent, or a fresh one to keep. */
export interface StartedDrill {
  code: string;
  token: string;
  device: string;
}

/** A line of a leaderboard. Equal results share a rank. */
export interface Leader {
  rank: number;
  name: string;
  result: unknown;
  you: boolean;
}

/** The best of a day's `players`, and then the asking device's line if it is lower down. */
export interface Leaderboard {
  kind: string;
  date: string;
  players: number;
  placings: Leader[];
}

/** A device's record at one daily, to which the daily adds figures of its own. */
export interface History {
  played: number;
  won: number;
  streak: number;
  best_streak: number;
  goes: OwnGo[];
}

/** The puzzle that a replay is of. Anybody with the link may know this much at once. */
export interface ReplayedDaily {
  kind: string;
  date: string;
  number: number;
  opens_in: number;
}

/** The answer to `GET /api/nights/ID`. */
export interface NightPage {
  id: string;
  ended_at: number;
  matches: FinishedMatch[];
  standings: NightStanding[];
  awards: Award[];
  deleted_replays: string[];
}

/** How much a record holds. */
export interface Totals {
  nights: number;
  matches: number;
  wins: number;
  dailies: number;
  drills: number;
}

/** The ranked goes at one daily. */
export interface Streak {
  kind: string;
  played: number;
  current: number;
  best: number;
}

/** The best of a player's feats of one title, as `text` to follow their name. */
export interface PersonalBest {
  title: string;
  text: string;
  at: number;
}

/** A score, as a percentage of the maximum. */
export interface Share {
  at: number;
  of: "daily" | "drill" | "match";
  percent: number;
  maximum: number;
}

/** What a record comes to. */
export interface RecordSummary {
  name: string | null;
  colour: number;
  first_at: number | null;
  last_at: number | null;
  totals: Totals;
  streaks: Streak[];
  grades: Grade[];
  solo_grades: Grade[];
  bests: PersonalBest[];
  shares: Share[];
}

/** A match at a table. */
export interface MatchEntry {
  type: "match";
  at: number;
  game: string;
  night: string | null;
  players: number;
  placing: Placing | null;
  replay: string | null;
}

/** A finished go at a daily. */
export interface GoEntry {
  type: "daily";
  at: number;
  kind: string;
  date: string;
  ranked: boolean;
  result: unknown;
  replay: string | null;
}

/** A stretch of practice. */
export interface DrillEntry {
  type: "drill";
  at: number;
  kind: string;
  rounds: number;
  points: number;
  maximum: number;
}

/** The answer to `GET /api/record`. */
export interface RecordPage {
  summary: RecordSummary;
  entries: (MatchEntry | GoEntry | DrillEntry)[];
  earlier: number;
}

/** What a player tells the server's owner, to be given back a lost record. */
export interface JoinCode {
  code: string;
}

export interface Unusable {
  entry: string;
  reason: string;
}

/** One thing that a game can make of a word pack, and the lengths of word that will do. */
export interface PackUse {
  title: string;
  shortest: number;
  longest: number;
}

/** How many of a pack's words will do for one of its uses. */
export interface PackUsage {
  use: PackUse;
  count: number;
}

/** What was read of a list, and what the games would make of it. */
export interface PackPreview {
  words: string[];
  unusable: Unusable[];
  unusable_count: number;
  uses: PackUsage[];
  problem: string | null;
}

export interface ShippedPack {
  name: string;
  about: string;
  words: string[];
}

export const CloseCode = {
  SEAT_LOST: 4401,
  UNKNOWN_ROOM: 4404,
  REPLACED: 4409,
  OVER_LIMIT: 4429,
  UNAVAILABLE: 4503,
} as const;
