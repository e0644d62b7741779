import { mention } from "../../ui/wording.ts";
import { nameOf, useGame } from "../game.ts";
import { JoinBadge } from "../table/join-panel.tsx";
import "./frames.css";
import { Reel, WithShots } from "./reel.tsx";
import { useRunning } from "./running.ts";
import type { RunningProps } from "./watching.ts";

export function DemonstrationScreen(props: RunningProps) {
  const { seat } = props;
  const view = seat.view.value;
  const { through, countdown } = useRunning(props);
  return (
    <div class="demonstration-screen">
      <header>
        <h1>How to play {useGame().title}</h1>
        {view.host && <p>{mention({ name: nameOf(view, view.host) })} can skip this</p>}
        <strong>{countdown}</strong>
      </header>
      <WithShots seat={seat}>{(shots) => <Reel shots={shots} through={through} />}</WithShots>
      <footer>
        <JoinBadge seat={seat} />
      </footer>
    </div>
  );
}
