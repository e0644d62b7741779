/** The dailies' routes, and the secret by which they know this device. */

import { request } from "../../net/api.ts";
import type {
  Dailies,
  History,
  Leaderboard,
  NewGo,
  ReplayedDaily,
  StartedGo,
} from "../../net/protocol.ts";
import { randomSecret } from "../../net/secrets.ts";
import { recall, remember } from "../../net/storage.ts";

const KEY = "device";

/** Made here and kept before it is first sent, so that a lost answer cannot lose a first go. */
export function device(): string {
  const kept = recall<string>(KEY);
  if (kept) return kept;
  const fresh = randomSecret();
  becomeDevice(fresh);
  return fresh;
}

/** Take on another device's names, streaks and goes, in place of this one's. */
export function becomeDevice(secret: string): void {
  remember(KEY, secret);
}

function query(fields: Record<string, string | undefined>): string {
  const given = Object.entries(fields).filter((field): field is [string, string] => !!field[1]);
  return given.length ? `?${new URLSearchParams(given)}` : "";
}

/** Today's puzzles, or those of `date`, as they stand for this device under `name`. */
export function fetchDailies(
  asked: { date?: string; name?: string } = {},
  token = recall<string>(KEY),
): Promise<Dailies> {
  return request(`api/dailies${query(asked)}`, { token });
}

/** Safe to ask twice: a go that is already under way is given again. */
export function startGo(kind: string, name: string, date?: string): Promise<StartedGo> {
  const body: NewGo = { name, date, device: device(), resume: true };
  return request(`api/dailies/${kind}`, { body });
}

export function fetchLeaderboard(kind: string, date: string): Promise<Leaderboard> {
  return request(`api/dailies/${kind}/leaderboard${query({ date })}`, { token: device() });
}

export function fetchHistory<Summary>(kind: string): Promise<History & Summary> {
  return request(`api/dailies/${kind}/history`, { token: device() });
}

export function fetchReplayedDaily(replay: string): Promise<ReplayedDaily> {
  return request(`api/replays/${encodeURIComponent(replay)}/daily`);
}
