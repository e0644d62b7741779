import { useRef, useState } from "preact/hooks";
import type { Guess } from "../protocol.ts";
import type { Entry } from "./entry.ts";

interface Message {
  message: string;
}

/** Where the enter key sends a finished line. It is shaped to take a `useAction`. */
export interface Sender {
  /** On the key. */
  label: string;
  /** Resolves to true once the line is saved. */
  send(line: Guess): Promise<boolean>;
  problem: Message | null;
  clear(): void;
}

/** Sends the entry's line once, however often the key is pressed, or says why it cannot go. */
export function useSending(entry: Entry, sender: Sender, onSaved: () => void) {
  const awaited = useRef(false);
  const [unready, setUnready] = useState<Message | null>(null);
  return {
    problem: unready ?? sender.problem,
    clear() {
      sender.clear();
      setUnready(null);
    },
    async send() {
      const submitted = awaited.current ? null : entry.submit();
      if (!submitted) return;
      if ("message" in submitted) return setUnready(submitted);
      awaited.current = true;
      const saved = await sender.send(submitted);
      awaited.current = false;
      if (!saved) return;
      entry.sent(submitted);
      onSaved();
    },
  };
}
