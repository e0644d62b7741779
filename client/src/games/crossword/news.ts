/** Hearing what happens on a crossword: once each, and never what was old on arrival. */

import { useEffect, useRef } from "preact/hooks";
import { type Crossword, findSheet } from "./crossword.ts";
import type { GuessView, Happening } from "./protocol.ts";

/** Calls `hear` with the items that have come since the last view, oldest first. */
export function useFresh<Item extends { id?: number }>(
  items: readonly Item[],
  hear: (fresh: Item[]) => void,
): void {
  const newest = items[items.length - 1]?.id ?? 0;
  const heard = useRef(newest);
  useEffect(() => {
    const fresh = items.filter(({ id = 0 }) => id > heard.current);
    heard.current = newest;
    if (fresh.length > 0) hear(fresh);
  }, [newest]);
}

/** The guess that a `guessed` happening tells of. */
export function guessOf(crossword: Crossword, happening: Happening): GuessView | undefined {
  const [id] = happening.sheets ?? [];
  const since = crossword.happenings.slice(crossword.happenings.indexOf(happening))
    .filter(({ kind, sheets }) => kind === "guessed" && sheets?.[0] === id);
  const guesses = findSheet(crossword, id)?.guesses ?? [];
  return guesses[guesses.length - since.length];
}
