/** Made-up views of a case, for tests. Dad and Mum are the detectives, and Gran is a deputy. */

import type { GuessView, Happening, SheetView } from "../crossword/protocol.ts";
import { emptyBoard, sheet } from "../crossword/testing.ts";
import type { View } from "./protocol.ts";

export function person(name: string, role?: "detective" | "mastermind") {
  return { id: name, name, colour: 0, connected: true, role, waiting: false };
}

export function tried(word: string, marks: string, player = "Dad", tipster?: string): GuessView {
  return { word, marks, player, tipster };
}

/** A sheet that these guesses were made on. It is cracked if the last was right. */
export function guessed(id: number, ...guesses: GuessView[]): SheetView {
  const last = guesses[guesses.length - 1];
  const cracked = last?.marks === "BBBB";
  return sheet(id, { guesses, cracked, word: cracked ? last.word : null });
}

export const GUESSED: Happening = { kind: "guessed", player: "Dad", sheets: [1] };
export const CRACKED: Happening = { kind: "cracked", sheets: [1], points: 12 };

export function viewOf(fields: Partial<Record<keyof View, unknown>> = {}): View {
  const view = {
    moment: { match: 1 },
    night: { matches: [] },
    players: [person("Dad", "detective"), person("Mum", "detective")],
    watchers: [person("Gran")],
    deputies: ["Gran"],
    chair: { holder: "house", owner: null },
    case: { villain: "wordsmith", villain_name: "The Wordsmith" },
    board: emptyBoard(),
    sheets: [sheet(1)],
    log: [],
    happenings: [],
    crack_multiplier: 2,
    round: 2,
    turn: "detectives",
    guesses_left: 2,
    scores: { mastermind: 50, detectives: 12 },
    tips_sent: {},
    ...fields,
  } as unknown as View;
  return { ...view, happenings: view.happenings.map((each, id) => ({ id, ...each })) };
}

/** A sentence without the fences round its names. */
export function plain(text: string): string {
  return text.replace(/[\u2068\u2069]/g, "");
}
