import { JoinPanel, PlayerList, Votes } from "../../../room/kit.ts";
import { classes, mention, TileWord } from "../../../ui/kit.ts";
import { poster } from "../poster.tsx";
import { findHost, type StudioSeat } from "../seat.ts";
import { watchersText } from "../wording.ts";
import "./screen.css";
import { Summary } from "./summary.tsx";

const SEATS_DRAWN = 6;

export function LobbyScreen({ seat }: { seat: StudioSeat }) {
  const view = seat.view.value;
  const host = findHost(view);
  const watching = watchersText(view);
  return (
    <div class={classes("ln-lobby", view.players.length > 9 && "ln-lobby-crowded")}>
      <div class="ln-lobby-side">
        <div class="card ln-lobby-join">
          <JoinPanel seat={seat} />
        </div>
        <Votes seat={seat} />
      </div>
      <div class="ln-lobby-table">
        <h1 class="ln-logo" aria-label={poster.title}>
          <TileWord word="LETTERS" />
          <span class="ln-logo-and">&</span>
          <span class="ln-gold">
            <TileWord word="NUMBERS" />
          </span>
        </h1>
        <Summary view={view} />
        <PlayerList
          seat={seat}
          players={view.players}
          vacancies={Math.max(0, SEATS_DRAWN - view.players.length)}
        />
        <p class="ln-lobby-next ln-one-line">
          {host ? `${mention(host)} starts the game` : "The first to join is the host"}
          {watching && ` · ${watching}`}
        </p>
      </div>
    </div>
  );
}
