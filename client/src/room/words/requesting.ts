import { useState } from "preact/hooks";
import { asProblem } from "../../net/api.ts";
import type { Problem } from "../../net/protocol.ts";

/** Follows requests to the server as `useAction` follows commands. */
export function useRequest() {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Problem | null>(null);
  return {
    busy,
    problem,
    clear: () => setProblem(null),
    run<T>(answer: Promise<T>, then: (value: T) => void): void {
      setBusy(true);
      setProblem(null);
      answer.then(then, (error) => setProblem(asProblem(error))).finally(() => setBusy(false));
    },
  };
}
