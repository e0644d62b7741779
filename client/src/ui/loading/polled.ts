import { useEffect, useRef, useState } from "preact/hooks";
import { asProblem } from "../../net/api.ts";
import type { Problem } from "../../net/protocol.ts";
import type { Loaded } from "./load.ts";

export interface Polled<T> extends Loaded<T> {
  /** Show a value that has come by another way. It outranks any that was asked for earlier. */
  set(value: T): void;
}

/** Run `load` again and again while the page is in sight. A value stays until the next has come. */
export function usePolled<T>(load: () => Promise<T>, everyMs: number, key?: unknown): Polled<T> {
  const [result, setResult] = useState<{ value?: T; problem?: Problem }>({});
  const [attempt, setAttempt] = useState(0);
  const sets = useRef(0);

  useEffect(() => {
    let wanted = true;
    let timer: ReturnType<typeof setTimeout>;
    async function poll() {
      const before = sets.current;
      const news = await load().then((value) => ({ value }), (e) => ({ problem: asProblem(e) }));
      if (!wanted) return;
      if (before === sets.current) setResult(({ value }) => ({ value, ...news }));
      wait();
    }
    const wait = () => timer = setTimeout(() => document.hidden ? wait() : poll(), everyMs);
    poll();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key, attempt]);

  return {
    ...result,
    retry: () => setAttempt((count) => count + 1),
    set(value) {
      sets.current++;
      setResult({ value });
    },
  };
}
