// Generated from the Python types by scripts/generate_protocol.py. Do not edit.

import type { Totals } from "../../net/protocol.ts";

export interface Toggle {
  on: boolean;
}

export interface NameChosen {
  name: string;
}

export interface Renaming {
  name: string;
  to: string;
}

/** `forget` leaves the words to the dictionary again. */
export interface Ruling {
  ruling: "allow" | "ban" | "forget";
  words: string[];
}

export interface Sharing {
  state: "off" | "on" | "starting";
  address: string | null;
  problem: string | null;
}

export interface ServerState {
  family: boolean;
  sharing: Sharing;
}

export interface OpenRoom {
  code: string;
  game: string;
  phase: "lobby" | "over" | "playing";
  people: string[];
  connected: number;
  changed_at: number;
}

/** The latest to be used first. */
export interface OpenRooms {
  rooms: OpenRoom[];
  more: boolean;
}

/** A name in the dailies. One that is `barred` belongs to nobody, and cannot be taken. */
export interface BoardName {
  name: string;
  goes: number;
  last_played: number | null;
  state: "barred" | "free" | "held";
}

/** The latest to play first. */
export interface BoardNames {
  names: BoardName[];
  more: boolean;
}

/** Enough of a record for the owner to judge whose it is, and no more. */
export interface Outline {
  names: string[];
  totals: Totals;
  last_at: number | null;
}

/** A player's claim that the `lost` record, which holds `name`, is theirs. */
export interface JoinRequest {
  code: string;
  name: string;
  asked_at: number;
  lost: Outline;
  present: Outline;
}

/** The latest first. */
export interface JoinRequests {
  requests: JoinRequest[];
}

/** The one for new games. */
export interface Dictionary {
  name: string;
  imported: boolean;
  words: number;
  allowed: string[];
  banned: string[];
}

/** What was read of a file. */
export interface ListPreview {
  name: string;
  words: number;
  sample: string[];
  skipped: number;
  skipped_examples: string[];
  warnings: string[];
}
