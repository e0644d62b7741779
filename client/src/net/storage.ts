/** What this device remembers. Where storage is blocked or full, it lasts as long as the page. */

import { effect, type Signal, signal } from "@preact/signals";

const PREFIX = "parlour.";
const unsaved = new Map<string, unknown>();

export function recall<T>(key: string): T | null {
  if (unsaved.has(key)) return unsaved.get(key) as T | null;
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** Keep a JSON value. Null forgets it. */
export function remember(key: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** Whether all that has been kept would outlast the page. */
export function isAllSaved(): boolean {
  return unsaved.size === 0;
}

/** A setting that this device keeps. Make each one once, at the top of a module. */
export function preference<T>(key: string, initial: T): Signal<T> {
  const setting = signal(recall<T>(key) ?? initial);
  effect(() => remember(key, setting.value === initial ? null : setting.value));
  return setting;
}

/** Forget everything, settings included. Load the page again afterwards. */
export function forgetAll(): void {
  unsaved.clear();
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    for (const key of ours) localStorage.removeItem(key);
  } catch {
    // Blocked storage holds nothing.
  }
}
