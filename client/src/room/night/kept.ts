/** The nights that this device played in. They outlast its seat, and the room. */

import { useEffect } from "preact/hooks";
import type { FinishedMatch } from "../../net/protocol.ts";
import { recall, remember } from "../../net/storage.ts";
import { nameOf, type TableSeat } from "../game.ts";
import { lineOf, type Standings } from "./places.ts";
import { placeAmong } from "./wording.ts";

export interface KeptNight {
  id: string;
  /** When it was first seen, by the device's clock. */
  at: number;
  /** Who this device was. */
  player: string;
  name: string;
  /** The game of each match. */
  games: string[];
  /** Null for someone who only watched. */
  place: string | null;
}

interface Results {
  matches: readonly FinishedMatch[];
  standings: Standings;
}

const KEY = "nights";
const KEPT = 40;

/** The latest first. */
export function keptNights(): KeptNight[] {
  return recall<KeptNight[]>(KEY) ?? [];
}

/** The line of whoever this device was. Someone who left and came back goes by their name. */
export function ownLine(own: Pick<KeptNight, "player" | "name">, standings: Standings) {
  return lineOf(standings, own.player) ?? standings.find(({ name }) => name === own.name);
}

/** Keep a night, or bring it up to date, and return what is kept. */
export function keepNight(
  own: Pick<KeptNight, "id" | "player" | "name">,
  { matches, standings }: Results,
): KeptNight {
  const all = keptNights();
  const line = ownLine(own, standings);
  const night = {
    ...own,
    at: all.find(({ id }) => id === own.id)?.at ?? Date.now(),
    games: matches.map(({ game }) => game),
    place: line ? placeAmong(standings, line) : null,
  };
  const others = all.filter(({ id }) => id !== own.id);
  remember(KEY, [night, ...others].sort((a, b) => b.at - a.at).slice(0, KEPT));
  return night;
}

/** Keep the room's night for as long as this seat has a place in it. */
export function useKeptNight({ me, view: { value: view } }: TableSeat): void {
  const { night } = view;
  const name = nameOf(view, me);
  useEffect(() => {
    if (me && night.id) keepNight({ id: night.id, player: me, name }, night);
  }, [me, name, night.id, night.matches.length]);
}
