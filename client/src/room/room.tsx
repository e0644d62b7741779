/** A live room on a phone or a shared screen: the game's own screen, and what every game shares. */

import { useEffect } from "preact/hooks";
import type { Visit } from "../net/visit.ts";
import { classes } from "../ui/classes.ts";
import { Loading } from "../ui/frames/page.tsx";
import { Stage } from "../ui/frames/stage.tsx";
import { useSetting } from "../ui/mood.ts";
import { concealRoute } from "../ui/router.ts";
import { useWakeLock } from "../ui/wake-lock.ts";
import type { GameModule, TableSeat } from "./game.ts";
import { ClaimQuestion } from "./phone/claims.tsx";
import { Paused } from "./table/paused.tsx";
import { Toasts } from "./table/toasts.tsx";
import { WithGame } from "./with-game.tsx";

interface RoomProps {
  visit: Visit;
  /** Show the shared screen, and not a phone's. */
  shared?: boolean;
}

/** Shows a visit that has not ended. `Departure` shows one that has. */
export function Room({ visit, ...rest }: RoomProps) {
  const seat = visit.seat.value as TableSeat | null;
  if (!seat) {
    const failing = visit.status.value.is === "reconnecting";
    return <Loading text={failing ? "Looking for the server…" : "Opening the room…"} />;
  }
  return (
    <WithGame kind={seat.view.peek().game}>
      {(game) => <Table visit={visit} seat={seat} game={game} {...rest} />}
    </WithGame>
  );
}

function Table(
  { visit, seat, game, shared }: RoomProps & { seat: TableSeat; game: GameModule },
) {
  const { code_hidden, paused_at } = seat.view.value;
  useSetting(game.title, game.mood);
  useWakeLock();
  useEffect(() => concealRoute(code_hidden), [code_hidden]);

  const toasts = <Toasts seat={seat} visit={visit} />;
  return (
    <>
      {shared
        ? (
          <Stage>
            <div class={classes("stage-game", paused_at !== null && "behind-pause")}>
              <game.Screen seat={seat} />
            </div>
            {paused_at !== null && <Paused seat={seat} />}
            {toasts}
          </Stage>
        )
        : (
          <>
            <game.Phone seat={seat} />
            <ClaimQuestion seat={seat} />
            {toasts}
          </>
        )}
    </>
  );
}
