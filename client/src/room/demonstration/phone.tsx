import { Clapperboard, SkipForward, Tv, X } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../ui/art/icon.tsx";
import { Button } from "../../ui/controls/button.tsx";
import { Refusal } from "../../ui/controls/refusal.tsx";
import { isHost } from "../game.ts";
import "./frames.css";
import { Reel, WithShots } from "./reel.tsx";
import { useRunning } from "./running.ts";
import type { Shot } from "./shots.ts";
import { noteSeen, useStart } from "./start.ts";
import { putAway, type RunningProps } from "./watching.ts";

/** Skip is at the top, well away from the finger that has just tapped Start. */
export function DemonstrationPhone(props: RunningProps) {
  const { seat, running } = props;
  const { through, countdown } = useRunning(props);
  const { start, problem } = useStart(seat);
  const [lookingUp, setLookingUp] = useState(running.on_screen && seat.me !== null);
  useEffect(() => noteSeen(seat.view.peek()), []);

  const instead = ({ practice }: Shot) =>
    (seat.me !== null && practice) || (lookingUp && <LookUp onStay={() => setLookingUp(false)} />);
  return (
    <div class="demonstration-phone">
      <div class="demonstration-controls">
        <Button kind="quiet" icon={X} onClick={() => putAway.value = running.began_at}>
          Hide
        </Button>
        <span>{countdown}</span>
        {isHost(seat) && <Button icon={SkipForward} onClick={start}>Skip</Button>}
      </div>
      <Refusal problem={problem} />
      <WithShots seat={seat}>
        {(shots) => <Reel shots={shots} through={through} instead={instead} />}
      </WithShots>
    </div>
  );
}

function LookUp({ onStay }: { onStay(): void }) {
  return (
    <div class="demonstration-look-up">
      <Icon of={Tv} />
      <strong>Look up at the shared screen</strong>
      <Button onClick={onStay}>Show it here</Button>
    </div>
  );
}

/** Over the lobby of a phone that has put the demonstration away. */
export function DemonstrationStrip(props: RunningProps) {
  return (
    <div class="lobby-strip">
      <strong>{useRunning(props).countdown}</strong>
      <Button kind="quiet" size="small" icon={Clapperboard} onClick={() => putAway.value = null}>
        See how to play
      </Button>
    </div>
  );
}
