import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { useLive } from "../live.ts";

/** True inside a dialog. While one is open, it alone takes the keys. */
export const InDialog = createContext(false);

/**
 * Take keys from a hardware keyboard. `handle` is given `KeyboardEvent.key`, letters in upper
 * case, and returns true if it used the key.
 *
 * It hears nothing in a replay or behind a dialog, and no key that a focused control needs.
 */
export function useKeys(handle: (key: string) => boolean | void): void {
  const live = useLive();
  const inDialog = useContext(InDialog);
  const newest = useRef(handle);
  newest.current = handle;

  useLayoutEffect(() => {
    if (!live) return;
    const listen = (event: KeyboardEvent) => {
      if (event.defaultPrevented || isShortcut(event)) return;
      // A held Enter would go on to whatever comes next.
      if (event.repeat && event.key === "Enter") return event.preventDefault();
      if (inDialog !== (document.querySelector("dialog[open]") !== null)) return;
      const focused = event.target as HTMLElement;
      if (needs(focused, event.key)) return;
      const printable = event.key.length === 1;
      if (!newest.current(printable ? event.key.toUpperCase() : event.key)) return;
      event.preventDefault();
      // The Enter that follows typing is meant for the word, not for the last button pressed.
      if (printable && focused.matches("button, a")) focused.blur();
    };
    document.addEventListener("keydown", listen);
    return () => document.removeEventListener("keydown", listen);
  }, [live, inDialog]);
}

function isShortcut(event: KeyboardEvent): boolean {
  // Windows reports AltGr, with which many layouts type brackets, as Ctrl and Alt together.
  return event.metaKey || event.ctrlKey !== event.altKey;
}

function needs(focused: HTMLElement, key: string): boolean {
  if (focused.matches("[type=radio]")) return key === " " || key.startsWith("Arrow");
  if (focused.matches("input, textarea, select")) return true;
  return (key === "Enter" || key === " ") && focused.matches("button, a, summary");
}
