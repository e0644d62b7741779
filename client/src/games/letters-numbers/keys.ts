/** The hardware keyboard and the clipboard. Neither reaches a game that a pause has hidden. */

import { useEffect, useRef } from "preact/hooks";
import { useKeys } from "../../ui/kit.ts";
import type { StudioSeat } from "./seat.ts";

const NAMED_KEY = /^[A-Z][a-z\d]/;

function inPlay(seat: StudioSeat): boolean {
  return seat.live && seat.view.peek().paused_at === null;
}

export function useGameKeys(seat: StudioSeat, handle: (key: string) => boolean): void {
  useKeys((key) => inPlay(seat) && handle(key));
}

interface Typist {
  /** Given every character that is typed or pasted, whatever it is. */
  write(text: string): void;
  backspace(): void;
}

export function useTyping(seat: StudioSeat, typist: Typist): void {
  const newest = useRef(typist);
  newest.current = typist;

  useGameKeys(seat, (key) => {
    if (key === "Backspace") typist.backspace();
    else if (NAMED_KEY.test(key)) return false;
    else typist.write(key);
    return true;
  });

  useEffect(() => {
    const paste = ({ clipboardData }: ClipboardEvent) => {
      if (!inPlay(seat) || document.querySelector("dialog[open]")) return;
      newest.current.write(clipboardData?.getData("text") ?? "");
    };
    document.addEventListener("paste", paste);
    return () => document.removeEventListener("paste", paste);
  }, [seat]);
}
