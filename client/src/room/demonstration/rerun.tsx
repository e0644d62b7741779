import { RotateCcw } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../ui/controls/button.tsx";
import type { TableSeat } from "../game.ts";
import "./frames.css";
import { Reel, WithShots } from "./reel.tsx";
import { lengthOf, type Shot } from "./shots.ts";

/** The demonstration on one phone alone, at any time. It leaves out the practice. */
export function Rerun({ seat }: { seat: TableSeat }) {
  return (
    <WithShots seat={seat}>
      {(shots) => <Run shots={shots.filter(({ practice }) => !practice)} />}
    </WithShots>
  );
}

function Run({ shots }: { shots: Shot[] }) {
  const [beganAt, setBeganAt] = useState(Date.now);
  return (
    // The page's own live region is not heard from behind a dialog.
    <div class="demonstration-rerun" aria-live="polite">
      <Reel shots={shots} through={Math.min(1, useSince(beganAt) / lengthOf(shots))} />
      <Button kind="quiet" icon={RotateCcw} onClick={() => setBeganAt(Date.now())}>
        From the beginning
      </Button>
    </div>
  );
}

/** By this device's clock, which goes on through a pause. */
function useSince(time: number): number {
  const [now, setNow] = useState(time);
  useEffect(() => {
    const poll = setInterval(() => setNow(Date.now()), 100);
    return () => clearInterval(poll);
  }, []);
  return now - time;
}
