import { useEffect, useRef, useState } from "preact/hooks";
import { useLoad } from "../../../ui/kit.ts";
import type { View } from "../protocol.ts";
import { lineFor, promptOf } from "./cues.ts";
import type { Villain } from "./culprit.ts";
import type { Temper } from "./expressions.ts";
import { TEMPERS } from "./lines/script.ts";
import { SCRIPTS } from "./lines/scripts.ts";

/** Long enough to read a line from across the room. */
const READING_TIME = 4500;

interface Remark {
  /** Empty until the villain's lines have come. The game goes on without them. */
  line: string;
  temper: Temper;
}

/** What a villain has to say about the game as it stands. */
export function useRemark(view: View, villain: Villain): Remark {
  const script = useLoad(SCRIPTS[villain.id], villain.id).value?.default;
  const prompt = promptOf(view);
  const line = script ? lineFor(script, prompt, view.moment.match) : "";
  return { line, temper: TEMPERS[prompt.cue] };
}

/** The newest remark, once the one before it has had time to be read. */
export function useUnhurried(newest: Remark): Remark {
  const [shown, setShown] = useState(newest);
  const readBy = useRef(0);
  useEffect(() => {
    if (newest.line === shown.line) return;
    const timer = setTimeout(() => {
      readBy.current = performance.now() + READING_TIME;
      setShown(newest);
    }, readBy.current - performance.now());
    return () => clearTimeout(timer);
  }, [newest.line]);
  return shown;
}
