/** A live room on a phone or a shared screen: the game's own screen, and what every game shares. */

import { Fragment } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Visit } from "../net/socket/visit.ts";
import { classes } from "../ui/classes.ts";
import { Loading } from "../ui/frames/page.tsx";
import { Stage } from "../ui/frames/stage.tsx";
import { useSetting } from "../ui/browser/mood.ts";
import { concealRoute } from "../ui/browser/router.ts";
import { useWakeLock } from "../ui/browser/wake-lock.ts";
import { useCatalogue } from "./catalogue.ts";
import { DemonstrationPhone, DemonstrationScreen } from "./demonstration/lazy.ts";
import { watched } from "./demonstration/watching.ts";
import type { GameModule, TableSeat } from "./game.ts";
import { useMusic } from "./music.ts";
import { useKeptNight } from "./night/kept.ts";
import { FinalePhone, FinaleScreen, IntervalScreen, preloadNight } from "./night/lazy.ts";
import { Leader } from "./night/leader.tsx";
import { useSawFinaleBegin, useShowing } from "./night/showing.ts";
import { ClaimQuestion } from "./phone/claims.tsx";
import { PhoneFrame } from "./phone/frame.tsx";
import "./room.css";
import { TakeoverReport } from "./seat/takeover.tsx";
import { JoinBadge } from "./table/join-panel.tsx";
import { Paused } from "./table/paused.tsx";
import { Toasts } from "./notices/toasts.tsx";
import { WithGame } from "./with-game.tsx";
import { Appeals } from "./words/appeals.tsx";
import { PackBadge } from "./words/pack.tsx";

interface RoomProps {
  visit: Visit;
  /** Show the shared screen, and not a phone's. */
  shared?: boolean;
}

/** Shows a visit that has not ended. `Departure` shows one that has. */
export function Room({ visit, shared }: RoomProps) {
  const seat = visit.seat.value as TableSeat | null;
  if (seat) return <Table visit={visit} seat={seat} shared={shared} />;
  const failing = visit.status.value.is === "reconnecting";
  return <Loading text={failing ? "Looking for the server…" : "Opening the room…"} />;
}

/** What lasts all night, around a game's screen that is made afresh for each match. */
function Table({ visit, seat, shared }: RoomProps & { seat: TableSeat }) {
  const { game: kind, moment, code_hidden } = seat.view.value;
  const firstMatch = useRef(moment.match).current;
  const fresh = useSawFinaleBegin(visit, seat.view.value);
  const atTable = useCatalogue().poster(kind) !== undefined;
  useEffect(() => void (atTable && preloadNight()), [atTable]);
  useKeptNight(seat);
  useWakeLock();
  useEffect(() => concealRoute(code_hidden), [code_hidden]);

  const Match = shared ? MatchScreen : MatchPhone;
  const Surround = shared ? Stage : Fragment;
  return (
    <Surround>
      <WithGame key={moment.match} kind={kind}>
        {(game) => (
          <Match game={game} seat={seat} sudden={moment.match !== firstMatch} fresh={fresh} />
        )}
      </WithGame>
      <Toasts seat={seat} visit={visit} />
    </Surround>
  );
}

interface MatchProps {
  game: GameModule;
  seat: TableSeat;
  /** It has taken the place of another match on this screen. */
  sudden: boolean;
  /** Any finale began while this screen was watching. */
  fresh: boolean;
}

function MatchScreen({ game, seat, sudden, fresh }: MatchProps) {
  const view = seat.view.value;
  const paused = view.paused_at !== null;
  const showing = useShowing(view, game.endingTime?.(view));
  useSetting(game.title, showing === "game" ? game.mood : "night");
  useMusic(game, seat);
  if (view.demonstration) return <DemonstrationScreen seat={seat} running={view.demonstration} />;
  if (showing === "finale") return <FinaleScreen seat={seat} fresh={fresh} />;
  if (showing === "interval") return <IntervalScreen seat={seat} />;
  return (
    <>
      <div class={classes("match", sudden && "match-next", paused && "behind-pause")}>
        <game.Screen seat={seat} />
      </div>
      {view.phase === "lobby" && <Leader standings={view.night.standings} />}
      {view.phase === "lobby" && <PackBadge view={view} />}
      {paused && (
        <Paused seat={seat}>
          <JoinBadge seat={seat} />
        </Paused>
      )}
    </>
  );
}

function MatchPhone({ game, seat, sudden, fresh }: MatchProps) {
  const view = seat.view.value;
  const finale = view.night.awards !== null;
  const running = watched(view);
  useSetting(game.title, finale ? "night" : game.mood);
  return (
    <div class={classes("match", sudden && "match-next")}>
      {finale && <FinalePhone seat={seat} fresh={fresh} />}
      {running && (
        <PhoneFrame seat={seat} title="How to play">
          <DemonstrationPhone seat={seat} running={running} />
        </PhoneFrame>
      )}
      {!finale && !running && <game.Phone seat={seat} />}
      <ClaimQuestion seat={seat} />
      <Appeals seat={seat} />
      <TakeoverReport seat={seat} />
    </div>
  );
}
