import { useRef, useState } from "preact/hooks";
import { asProblem } from "../../net/api.ts";
import type { Problem } from "../../net/protocol.ts";

/** Work that a tap begins. A tap does nothing while it runs, and its failure is kept to show. */
export function useErrand(work: () => Promise<void>): { run(): void; problem: Problem | null } {
  const running = useRef(false);
  const [problem, setProblem] = useState<Problem | null>(null);
  async function run() {
    if (running.current) return;
    running.current = true;
    setProblem(null);
    await work().catch((error) => setProblem(asProblem(error)));
    running.current = false;
  }
  return { run, problem };
}
