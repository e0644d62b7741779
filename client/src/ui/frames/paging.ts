/** Long lists on a screen that nobody can scroll. */

import { useEffect, useState } from "preact/hooks";

export const PAGE_MS = 9000;

/** As few pages as will hold `items`, all of much the same length. There is always one. */
export function paginate<T>(items: readonly T[], most: number): T[][] {
  const pages = Math.max(1, Math.ceil(items.length / most));
  const size = Math.ceil(items.length / pages);
  return Array.from({ length: pages }, (_, page) => items.slice(page * size, (page + 1) * size));
}

/** The page to show now, of `pages` that turn by themselves, and how often they have turned. */
export function usePage<T>(items: readonly T[], most: number) {
  const pages = paginate(items, most);
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    if (pages.length === 1) return;
    const timer = setInterval(() => setTurns((count) => count + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [pages.length]);
  const index = turns % pages.length;
  return { shown: pages[index]!, number: index + 1, pages: pages.length, turns };
}
