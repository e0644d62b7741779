import { useState } from "preact/hooks";
import { asProblem } from "../../net/api.ts";
import type { Problem } from "../../net/protocol.ts";

/** Follows the requests that one control makes, and keeps their refusal to show beside it. */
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
