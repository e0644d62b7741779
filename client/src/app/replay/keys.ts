import { useEffect } from "preact/hooks";
import type { Playback } from "./playback.ts";

const SKIPS: Record<string, number | undefined> = { ArrowLeft: -5000, ArrowRight: 5000 };

/**
 * Space plays and pauses, and the arrow keys skip.
 *
 * A control that was reached with Tab keeps the keys that it needs. One that was clicked does not.
 */
export function useTransportKeys(playback: Playback): void {
  useEffect(() => {
    let clicked = false;
    const point = () => clicked = true;
    const press = (event: KeyboardEvent) => {
      const { key } = event;
      const focused = event.target as HTMLElement;
      if (key === "Tab") clicked = false;
      if (event.ctrlKey || event.metaKey || event.altKey || focused.closest("dialog")) return;
      const needing = key === " " ? "button, select, [type=checkbox]" : "select, [type=radio]";
      if ((key !== " " && !SKIPS[key]) || (!clicked && focused.matches(needing))) return;
      event.preventDefault();
      // Some browsers press a button when Space comes up again.
      if (focused.matches(needing)) focused.blur();
      if (key === " ") playback.toggle();
      else playback.seek(playback.time.peek() + SKIPS[key]!);
    };
    addEventListener("pointerdown", point, true);
    addEventListener("keydown", press, true);
    return () => {
      removeEventListener("pointerdown", point, true);
      removeEventListener("keydown", press, true);
    };
  }, [playback]);
}
