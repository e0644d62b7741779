/** What a game's screens are given, and what they give back. Live play and replays both use it. */

import type { ReadonlySignal } from "@preact/signals";
import type { MomentView, Problem, RoomCommand, RoomView } from "./protocol.ts";

/** A game's protocol types. Each game's generated `protocol.ts` exports one of these. */
export interface Protocol {
  view: RoomView;
  command: { type: string };
  draft: unknown;
  preview: unknown;
}

/** It is meant for the moment in view, unless it names another. */
export type Command<P extends Protocol> = (P["command"] | RoomCommand) & Partial<MomentView>;

/** Spread into a command that is as good on any turn of its match, so that it is never too late. */
export const ANY_TURN = { round: undefined, stage: undefined };

/** One viewer's window on one match. A game's screens read nothing else. */
export interface Seat<P extends Protocol = Protocol> {
  /** The viewer's player id; null on a shared screen or for a watcher with no name. */
  readonly me: string | null;
  /** False in a replay, where `send` and `draft` do nothing and a screen takes no input. */
  readonly live: boolean;
  readonly view: ReadonlySignal<P["view"]>;
  /**
   * The newest draft of each player that this viewer may see, the viewer's own included. A screen
   * draws its own entry from here and keeps no copy, which is what lets a replay drive it.
   */
  readonly drafts: ReadonlySignal<Readonly<Record<string, P["draft"] | undefined>>>;
  /** The server's newest preview, with the draft that it answers. */
  readonly preview: ReadonlySignal<{ draft: P["draft"]; preview: P["preview"] } | null>;
  /** The server's time in milliseconds. It is not a signal: countdowns poll it. */
  now(): number;
  /** Resend until the server answers. Resolves to null once saved, or to the refusal. */
  send(command: Command<P>): Promise<Problem | null>;
  /** Show a draft at once, keep it across a reload, and send it on, throttled. */
  draft(draft: P["draft"]): void;
}
