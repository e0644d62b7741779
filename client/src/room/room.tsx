/** A live room on a phone or a shared screen: the game's own screen, and what every game shares. */

import type { ComponentType } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Visit } from "../net/visit.ts";
import { classes } from "../ui/classes.ts";
import { Loading, useSetting } from "../ui/frames/page.tsx";
import { Stage } from "../ui/frames/stage.tsx";
import { concealRoute } from "../ui/router.ts";
import { type GameModule, type TableSeat, VenueContext } from "./game.ts";
import { ClaimQuestion } from "./phone/claims.tsx";
import { Paused } from "./table/paused.tsx";
import { Toasts } from "./table/toasts.tsx";
import { useWakeLock } from "./use-visit.ts";
import { WithGame } from "./with-game.tsx";

interface RoomProps {
  visit: Visit;
  /** Show the shared screen, and not a phone's. */
  shared?: boolean;
  WaysToPlay?: ComponentType;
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
  { visit, seat, game, shared, WaysToPlay }: RoomProps & { seat: TableSeat; game: GameModule },
) {
  const { code_hidden, paused_at } = seat.view.value;
  const venue = useMemo(() => ({ live: true, game, WaysToPlay }), [game, WaysToPlay]);
  useSetting(game.title, game.mood);
  useWakeLock();
  useEffect(() => concealRoute(code_hidden), [code_hidden]);

  const toasts = <Toasts seat={seat} visit={visit} />;
  return (
    <VenueContext.Provider value={venue}>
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
    </VenueContext.Provider>
  );
}
