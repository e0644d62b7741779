/** Whether what a player sends is the team's guess, or a tip. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isGuess } from "../../crossword/crossword.ts";
import { detectives, ownSeat, type WobbleSeat } from "../seat.ts";

/** How long the keys must be still before a tip's key becomes a guess's, in milliseconds. */
const QUIET = 1500;
const BUZZ_MS = 120;

/** Whether this player speaks for the team, or will do as soon as it is the team's turn. */
export function speaksForTeam(seat: WobbleSeat): boolean {
  const view = seat.view.value;
  const own = ownSeat(seat);
  if (own?.role !== "detective" || own.waiting) return false;
  if (view.go) return view.go.player === null || view.go.player === own.id;
  return !view.options.take_turns || detectives(view).length === 1;
}

/** True while the player's key sends guesses. A go that comes in mid-word waits for the word. */
export function useGuessing(seat: WobbleSeat): boolean {
  const speaks = speaksForTeam(seat);
  const typing = useTyping(seat);
  const guessing = useRef(speaks);
  return guessing.current = speaks && (guessing.current || !typing);
}

/** Whether the next guess is this player's alone. Their phone buzzes when it comes to them. */
export function useOwnGo(seat: WobbleSeat): boolean {
  const own = seat.view.value.go?.player === seat.me;
  useEffect(() => {
    // A browser complains of a buzz on a page that nobody has touched.
    if (own && seat.live && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  }, [own]);
  return own;
}

function useTyping(seat: WobbleSeat): boolean {
  const draft = seat.drafts.value[seat.me!];
  const text = isGuess(draft) ? draft.text : "";
  const [rested, setRested] = useState(text);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setRested(text), text ? QUIET : 0);
    return () => clearTimeout(timer);
  }, [text]);
  return text !== "" && text !== rested;
}
