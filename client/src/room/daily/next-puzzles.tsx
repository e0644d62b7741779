import { useEffect, useMemo, useState } from "preact/hooks";
import type { Dailies } from "../../net/protocol.ts";
import { clock } from "../../ui/wording.ts";
import "./daily.css";

/** Counts down from the server's figure, so a wrong clock on the device does not matter. */
export function NextPuzzles({ dailies, onDue }: { dailies: Dailies; onDue(): void }) {
  const due = useMemo(() => Date.now() + dailies.next_in, [dailies]);
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const ticking = setInterval(() => {
      setNow(Date.now());
      if (Date.now() < due) return;
      clearInterval(ticking);
      onDue();
    }, 1000);
    return () => clearInterval(ticking);
  }, [due]);
  return (
    <p class="d-next soft">
      New puzzles in <b>{clock(Math.max(0, Math.min(dailies.next_in, due - now)))}</b>
    </p>
  );
}
