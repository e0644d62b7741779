import { Announce, JoinBadge } from "../../ui/kit.ts";
import { Plan } from "../plan.tsx";
import type { StudioSeat } from "../seat.ts";
import "../studio.css";
import { announcement, roundTitle, waitingText } from "../wording.ts";
import { Cues } from "./cues.ts";
import { Final } from "./final.tsx";
import { Lobby } from "./lobby.tsx";
import { Play } from "./play.tsx";
import { Reveal } from "./reveal.tsx";
import "./screen.css";

export function Screen({ seat }: { seat: StudioSeat }) {
  const view = seat.view.value;
  const { round } = view;
  return (
    <div class="ln-screen">
      {view.phase === "lobby" && <Lobby seat={seat} />}
      {view.phase === "over" && <Final seat={seat} />}
      {round && (
        <>
          <header class="ln-screen-header">
            <h1>
              {roundTitle(round)} <small>Round {round.number} of {view.plan.length}</small>
            </h1>
            <Plan view={view} />
          </header>
          {round.stage === "reveal"
            ? <Reveal key={round.number} seat={seat} round={round} />
            : <Play key={round.number} seat={seat} round={round} />}
        </>
      )}
      {view.phase !== "lobby" && (
        <footer class="ln-screen-footer">
          <JoinBadge seat={seat} />
          {round?.stage === "reveal" && (
            <p class="ln-one-line">Tap Ready to go on. {waitingText(view)}</p>
          )}
        </footer>
      )}
      <Cues seat={seat} />
      <Announce text={announcement(view)} />
    </div>
  );
}
