import { useEffect, useState } from "preact/hooks";

/** False until the component has been mounted for so long. */
export function useElapsed(milliseconds: number): boolean {
  const [elapsed, setElapsed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setElapsed(true), milliseconds);
    return () => clearTimeout(timer);
  }, []);
  return elapsed;
}
