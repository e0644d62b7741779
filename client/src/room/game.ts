/** What a game gives the room that plays it, and what every game's view has. */

import { type ComponentChildren, type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Placing, PlayerView, RoomView } from "../net/protocol.ts";
import type { Protocol, Seat } from "../net/seat.ts";
import type { Mood } from "../ui/browser/mood.ts";
import type { Cue } from "../ui/sound/music.ts";
import type { Shot } from "./demonstration/shots.ts";

/** The part of a view that every game has. */
export interface TableView extends RoomView {
  players: readonly PlayerView[];
}

interface TableProtocol extends Protocol {
  view: TableView;
}

/** A seat at any game. */
export type TableSeat = Seat<TableProtocol>;

/** How a table game is advertised before its code is loaded. */
export interface Poster {
  title: string;
  mood: Mood;
  pitch: string;
  /** How it is played, in a word or two. */
  manner: string;
  /** The most who can play at once. */
  seats: number;
  /** The fewest, if one is not enough. */
  fewest?: number;
  /** About how long it takes, with its first options. */
  minutes: number;
  Art: ComponentType;
}

/** What plays before a room's first match of a game. The shots share out its length. */
export interface Demonstration<P extends TableProtocol = TableProtocol> {
  shots(seat: Seat<P>): Shot[];
}

/** The default export of a game's `game.tsx`. Its members are methods so that any game's fits. */
export interface GameModule<P extends TableProtocol = TableProtocol> {
  title: string;
  mood: Mood;
  /** The shared screen, drawn on a stage of 1920 × 1080 pixels that the shell scales. */
  Screen(props: { seat: Seat<P> }): ComponentChildren;
  /** A player's or a watcher's own screen, in a `PhoneFrame`. It lays out by its container. */
  Phone(props: { seat: Seat<P> }): ComponentChildren;
  /** Short illustrated rules, for the ? sheet. */
  Rules(): ComponentChildren;
  /** Fetches the demonstration, whose length is the server's `Game.demonstration`. */
  demonstration?(): Promise<Demonstration<P>>;
  /** What a live shared screen plays while the game runs. Null is silence. */
  music?(view: P["view"]): Cue | null;
  /** The final scores as text. The shell adds the replay's link. */
  shareText(view: P["view"]): string;
  /** What to call a member who has no seat and yet takes part. Any other is watching. */
  partOf?(view: P["view"], player: string): string | null;
  /** How many milliseconds its ending needs on the shared screen, if that is not the usual. */
  endingTime?(view: P["view"]): number;
  /** What a replay's list of rounds calls the round of this view. "Round 3" if left out. */
  roundName?(view: P["view"]): string;
  /** A switch in the replay. While it is on, every view passes through `apply`. */
  replayToggle?: {
    label: string;
    apply(view: P["view"], final: P["view"]): P["view"];
  };
}

export const GameContext = createContext<GameModule | null>(null);

/** The game whose screen is being drawn. */
export function useGame(): GameModule {
  return useContext(GameContext)!;
}

/** Everyone who has joined by name, seated or not. */
export function members(view: TableView): PlayerView[] {
  return [...view.players, ...view.watchers];
}

/** How the match in view came out, with those who have since left. Empty until it is over. */
export function placings({ night, moment }: TableView): Placing[] {
  return night.matches.find(({ number }) => number === moment.match)?.placings ?? [];
}

/** Everyone in the room, and those who played a finished game and have left since. */
export function nameable(view: TableView): PlayerView[] {
  const placed = placings(view).map(({ player, name, colour, computer = null }) => (
    { id: player, name, colour, computer, connected: false }
  ));
  return [...members(view), ...placed];
}

export function nameOf(view: TableView, player: string | null): string {
  return members(view).find(({ id }) => id === player)?.name ?? "Someone";
}

/** The host, who may have no seat. */
export function findHost(view: TableView): PlayerView | undefined {
  return members(view).find(({ id }) => id === view.host);
}

export function isHost(seat: TableSeat): boolean {
  return seat.me !== null && seat.view.value.host === seat.me;
}
