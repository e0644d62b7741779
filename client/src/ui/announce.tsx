/** The page's one live region, through which screen readers hear what happens. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useLive } from "./live.ts";

const KEPT = 5;
const lines = signal<readonly { id: number; text: string }[]>([]);
let count = 0;

function announce(text: string): void {
  lines.value = [...lines.peek().slice(1 - KEPT), { id: ++count, text }];
}

/** A function that has a screen reader say something. It does nothing in a replay. */
export function useAnnounce(): (text: string) => void {
  return useLive() ? announce : () => {};
}

/** Announces `text` when it first appears and whenever it changes. */
export function Announce({ text }: { text: string | null }) {
  const say = useAnnounce();
  useEffect(() => {
    if (text) say(text);
  }, [text]);
  return null;
}

export function LiveRegion() {
  return (
    <div class="visually-hidden" role="log" aria-live="polite" aria-label="Announcements">
      {lines.value.map(({ id, text }) => <p key={id}>{text}</p>)}
    </div>
  );
}
