/** When the night's screens take the place of the game's. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { Visit } from "../../net/socket/visit.ts";
import type { TableView } from "../game.ts";

/** How long a game's ending has the shared screen to itself, unless the game says otherwise. */
const ENDING_MS = 18_000;

/** What the shared screen shows of one match. An ending that has given way does not come back. */
export function useShowing(
  view: TableView,
  endingTime = ENDING_MS,
): "game" | "interval" | "finale" {
  const over = view.phase === "over";
  const finale = view.night.awards !== null;
  const [endingSeen, setEndingSeen] = useState(false);
  useEffect(() => {
    if (!over) return;
    const timer = setTimeout(() => setEndingSeen(true), finale ? 0 : endingTime);
    return () => clearTimeout(timer);
  }, [over, finale]);
  return finale ? "finale" : endingSeen ? "interval" : "game";
}

/** Whether the finale in view began while this screen was watching, and so is due its ceremony. */
export function useSawFinaleBegin(visit: Visit, view: TableView): boolean {
  const watching = useRef(false);
  const cutOff = visit.status.value.is === "reconnecting";
  useEffect(() => {
    if (!view.night.awards) watching.current = true;
  }, [view]);
  useEffect(() => {
    if (cutOff) watching.current = false;
  }, [cutOff]);
  return watching.current;
}
