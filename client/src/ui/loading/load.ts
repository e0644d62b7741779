import { useEffect, useState } from "preact/hooks";
import { asProblem } from "../../net/api.ts";
import type { Problem } from "../../net/protocol.ts";

export interface Loaded<T> {
  value?: T;
  problem?: Problem;
  retry(): void;
}

/** Run `load`, and again whenever `key` changes. Until it ends there is no value or problem. */
export function useLoad<T>(load: () => Promise<T>, key: unknown): Loaded<T> {
  const [attempt, setAttempt] = useState(0);
  const [result, setResult] = useState<{ key: unknown; value?: T; problem?: Problem }>();

  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setResult({ key, value }),
      (error) => wanted && setResult({ key, problem: asProblem(error) }),
    );
    return () => void (wanted = false);
  }, [key, attempt]);

  const current = result?.key === key ? result : undefined;
  return {
    value: current?.value,
    problem: current?.problem,
    retry: () => setAttempt((count) => count + 1),
  };
}
