/** The dailies' routes. */

import { request } from "../../net/api.ts";
import { deviceSecret } from "../../net/device.ts";
import type {
  Dailies,
  History,
  Leaderboard,
  NewGo,
  ReplayedDaily,
  StartedGo,
} from "../../net/protocol.ts";

function query(fields: Record<string, string | undefined>): string {
  const given = Object.entries(fields).filter((field): field is [string, string] => !!field[1]);
  return given.length ? `?${new URLSearchParams(given)}` : "";
}

/** Today's puzzles, or those of `date`, as they stand for this device under `name`. */
export function fetchDailies(asked: { date?: string; name?: string } = {}): Promise<Dailies> {
  return request(`api/dailies${query(asked)}`, { token: deviceSecret() });
}

/** Safe to ask twice: a go that is already under way is given again. */
export function startGo(kind: string, name: string, date?: string): Promise<StartedGo> {
  const body: NewGo = { name, date, device: deviceSecret(), resume: true };
  return request(`api/dailies/${kind}`, { body });
}

export function fetchLeaderboard(kind: string, date: string): Promise<Leaderboard> {
  return request(`api/dailies/${kind}/leaderboard${query({ date })}`, { token: deviceSecret() });
}

export function fetchHistory<Summary>(kind: string): Promise<History & Summary> {
  return request(`api/dailies/${kind}/history`, { token: deviceSecret() });
}

export function fetchReplayedDaily(replay: string): Promise<ReplayedDaily> {
  return request(`api/replays/${encodeURIComponent(replay)}/daily`);
}
