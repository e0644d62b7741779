import { Eye } from "lucide";
import { JoinBadge, Votes } from "../../room/kit.ts";
import { Announce, Icon } from "../../ui/kit.ts";
import { EndingScreen } from "./ending/screen.tsx";
import { LobbyScreen } from "./lobby/screen.tsx";
import { PlayScreen } from "./play/screen.tsx";
import { DownloadButton } from "./recap/download.tsx";
import { RevealScreen } from "./reveal/screen.tsx";
import "./screen.css";
import type { StudioSeat } from "./seat.ts";
import { Cues } from "./sound/cues.ts";
import { Plan } from "./studio/plan.tsx";
import "./studio/studio.css";
import { announcement, onwardText, roundTitle, watchersText } from "./wording.ts";

export function Screen({ seat }: { seat: StudioSeat }) {
  const view = seat.view.value;
  const { round } = view;
  return (
    <div class="ln-screen">
      {view.phase === "lobby" && <LobbyScreen seat={seat} />}
      {view.phase === "over" && <EndingScreen seat={seat} />}
      {round && (
        <>
          <header class="ln-screen-header">
            <h1>
              {roundTitle(round)} <small>Round {round.number} of {view.plan.length}</small>
            </h1>
            {view.watchers.length > 0 && (
              <p class="ln-screen-watchers ln-one-line">
                <Icon of={Eye} /> {watchersText(view)}
              </p>
            )}
            <Plan view={view} />
          </header>
          {round.stage === "reveal"
            ? <RevealScreen key={round.number} seat={seat} round={round} />
            : <PlayScreen key={round.number} seat={seat} round={round} />}
        </>
      )}
      {view.phase !== "lobby" && (
        <footer class="ln-screen-footer">
          <JoinBadge seat={seat} />
          {round?.stage === "reveal" && <p class="ln-one-line">{onwardText(view)}</p>}
          {round?.callable_from && <p class="ln-one-line">No clock. The host can call time</p>}
          {view.phase === "over" && <Votes seat={seat} />}
          {view.phase === "over" && <DownloadButton view={view} />}
        </footer>
      )}
      <Cues seat={seat} />
      <Announce text={announcement(view)} />
    </div>
  );
}
