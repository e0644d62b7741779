/** A live room on a phone or a shared screen: the game's own screen, and what every game shares. */

import { Fragment } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Visit } from "../net/socket/visit.ts";
import { classes } from "../ui/classes.ts";
import { Loading } from "../ui/frames/page.tsx";
import { Stage } from "../ui/frames/stage.tsx";
import { useSetting } from "../ui/mood.ts";
import { concealRoute } from "../ui/router.ts";
import { useWakeLock } from "../ui/wake-lock.ts";
import type { GameModule, TableSeat } from "./game.ts";
import { ClaimQuestion } from "./phone/claims.tsx";
import "./room.css";
import { TakeoverReport } from "./seat/takeover.tsx";
import { Paused } from "./table/paused.tsx";
import { Toasts } from "./table/toasts.tsx";
import { WithGame } from "./with-game.tsx";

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
  useWakeLock();
  useEffect(() => concealRoute(code_hidden), [code_hidden]);

  const Match = shared ? MatchScreen : MatchPhone;
  const Surround = shared ? Stage : Fragment;
  return (
    <Surround>
      <WithGame key={moment.match} kind={kind}>
        {(game) => <Match game={game} seat={seat} sudden={moment.match !== firstMatch} />}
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
}

function MatchScreen({ game, seat, sudden }: MatchProps) {
  const paused = seat.view.value.paused_at !== null;
  useSetting(game.title, game.mood);
  return (
    <>
      <div class={classes("match", sudden && "match-next", paused && "behind-pause")}>
        <game.Screen seat={seat} />
      </div>
      {paused && <Paused seat={seat} />}
    </>
  );
}

function MatchPhone({ game, seat, sudden }: MatchProps) {
  useSetting(game.title, game.mood);
  return (
    <div class={classes("match", sudden && "match-next")}>
      <game.Phone seat={seat} />
      <ClaimQuestion seat={seat} />
      <TakeoverReport seat={seat} />
    </div>
  );
}
