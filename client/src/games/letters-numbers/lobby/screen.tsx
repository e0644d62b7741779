import { JoinPanel, PlayerList, Votes } from "../../../room/kit.ts";
import { classes, PlayerName, TileWord } from "../../../ui/kit.ts";
import { poster } from "../poster.tsx";
import { isClass, type StudioSeat } from "../seat.ts";
import { JuniorMark } from "../teams/crest.tsx";
import { TeamSheets } from "../teams/sheets.tsx";
import { hostText, watchersText } from "../wording.ts";
import "./screen.css";
import { seatNote } from "./seat-note.ts";
import { Summary } from "./summary.tsx";

const SEATS_DRAWN = 6;

export function LobbyScreen({ seat }: { seat: StudioSeat }) {
  const view = seat.view.value;

  const watching = watchersText(view);
  const wide = isClass(view) || view.teams.length > 0;
  const crowded = wide || view.players.length > 9;
  return (
    <div class={classes("ln-lobby", crowded && "ln-lobby-crowded", wide && "ln-lobby-class")}>
      <div class="ln-lobby-side">
        <div class="card ln-lobby-join">
          <JoinPanel seat={seat} shared />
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
        <Players seat={seat} />
        <p class="ln-lobby-next ln-one-line">
          {hostText(view)}
          {watching && ` · ${watching}`}
        </p>
      </div>
    </div>
  );
}

function Players({ seat }: { seat: StudioSeat }) {
  const view = seat.view.value;
  if (view.teams.length) return <TeamSheets view={view} />;
  if (isClass(view)) {
    return (
      <ul class="ln-roll" aria-label="Players">
        {view.players.map((player) => (
          <li key={player.id}>
            <PlayerName player={player} avatar />
            {player.junior && <JuniorMark />}
          </li>
        ))}
      </ul>
    );
  }
  return (
    <PlayerList
      seat={seat}
      players={view.players}
      detail={({ id }) => seatNote(view, id)}
      vacancies={Math.max(0, SEATS_DRAWN - view.players.length)}
    />
  );
}
