import type { ComponentChildren } from "preact";
import type { TableSeat } from "../../../room/game.ts";
import { isHost, JoinBadge, useStart } from "../../../room/kit.ts";
import { Button, Refusal } from "../../../ui/kit.ts";
import { whatNext } from "./next.ts";
import "./phone.css";

interface LobbyProps {
  seat: TableSeat;
  /** On the host's button. */
  start: string;
  /** Why the game cannot start yet, if it cannot. */
  obstacle: string | null;
  children: ComponentChildren;
}

/** A phone's lobby: a page that scrolls, over the way to start. */
export function Lobby({ seat, start, obstacle, children }: LobbyProps) {
  const action = useStart(seat);
  const hosting = isHost(seat);
  return (
    <div class="w-lobby">
      <div class="w-lobby-page" tabIndex={0} role="group" aria-label="Lobby">{children}</div>
      <div class="w-lobby-start">
        {/* With no shared screen, the host reads the code out. */}
        {hosting && <JoinBadge seat={seat} />}
        <Refusal problem={action.problem} />
        {hosting && !obstacle
          ? (
            <Button kind="primary" size="large" wide disabled={action.busy} onClick={action.start}>
              {start}
            </Button>
          )
          : <p>{obstacle ?? whatNext(seat.view.value)}</p>}
      </div>
    </div>
  );
}
