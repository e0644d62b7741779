/** The rank that a player who works alone takes from room to room. */

import { useEffect, useRef } from "preact/hooks";
import { request } from "../../../net/api.ts";
import { deviceSecret } from "../../../net/device.ts";
import type { RecordPage } from "../../../net/protocol.ts";
import type { Seat } from "../../../net/seat.ts";
import { recall, remember } from "../../../net/storage.ts";
import { members } from "../../../room/game.ts";
import type { GameProtocol, RecordView, View } from "../protocol.ts";

const KEY = "wobble.casebook";
const TOP_LEVEL = 100;
const LARGEST_COUNT = 1_000_000;

export type Kept = Pick<RecordView, "rank" | "standing">;

/** What this device has kept, unless it is something that the server could not take. */
export function keptRecord(): Kept | null {
  const { rank, standing } = recall<Partial<Kept>>(KEY) ?? {};
  if (typeof rank !== "string" || !standing) return null;
  const { level, evidence, cases, solved } = standing;
  const isCount = (each: number) => Number.isInteger(each) && each >= 0 && each <= LARGEST_COUNT;
  const isLevel = typeof level === "number" && level >= 0 && level <= TOP_LEVEL;
  const sound = isLevel && [evidence, cases, solved].every(isCount);
  return sound ? { rank, standing: { level, evidence, cases, solved } } : null;
}

/** Take up the rank in this device's record, which outlasts storage and follows a move. */
export async function restoreRecord(): Promise<void> {
  const { summary } = await request<RecordPage>("api/record", { token: deviceSecret() });
  const grade = summary.solo_grades.find(({ ladder }) => ladder === "Casebook");
  if (grade) remember(KEY, { rank: grade.title, standing: grade.progress });
}

/** Whether `me` is the only person in the room. */
export function isAlone(view: View, me: string | null): boolean {
  const people = members(view).filter(({ computer }) => !computer);
  return people.length === 1 && people[0]!.id === me;
}

/**
 * Keep the room's record if it is all this player's own work.
 *
 * One with fewer cases to it, from an old room or a fresh start, counts only if it is `justEarned`.
 */
export function keepRecord(view: View, me: string | null, justEarned: boolean): void {
  const played = view.night.matches.flatMap(({ placings }) => placings);
  const unaided = played.every(({ player, computer }) => computer || player === me);
  if (!view.record || !unaided || !isAlone(view, me)) return;
  const { rank, standing } = view.record;
  if (justEarned || standing.cases >= (keptRecord()?.standing.cases ?? 0)) {
    remember(KEY, { rank, standing } satisfies Kept);
  }
}

export function useKeptRecord(seat: Seat<GameProtocol>): void {
  const view = seat.view.value;
  const onTheCase = useRef(false);
  onTheCase.current ||= view.phase === "playing" && view.case !== null;
  useEffect(() => {
    if (seat.live) keepRecord(view, seat.me, onTheCase.current && view.phase === "over");
  }, [view.phase, JSON.stringify(view.record)]);
}
