import { useEffect, useState } from "preact/hooks";
import { recover } from "../../net/reloading.ts";

/** While some code has `failed` to load, work towards a reload. True until that is given up. */
export function useRecovery(failed: boolean): boolean {
  const [hopeful, setHopeful] = useState(true);
  useEffect(() => {
    if (!failed) return;
    const unmounted = new AbortController();
    recover(unmounted.signal).then(setHopeful);
    return () => unmounted.abort();
  }, [failed]);
  return hopeful;
}
