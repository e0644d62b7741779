import { useEffect } from "preact/hooks";
import type { TableSeat } from "../../../room/game.ts";
import { JoinPanel } from "../../../room/kit.ts";
import { useSound } from "../../../ui/kit.ts";
import "./join-card.css";
import { whatNext } from "./next.ts";

/** The way in, on the shared screen, and what the lobby is waiting for. It chimes at each arrival. */
export function JoinCard({ seat, obstacle }: { seat: TableSeat; obstacle: string | null }) {
  const view = seat.view.value;
  const play = useSound();
  useEffect(() => void (view.players.length > 0 && play("join")), [view.players.length]);
  return (
    <div class="card w-join-card">
      <JoinPanel seat={seat} shared />
      <p>{obstacle ?? whatNext(view)}</p>
    </div>
  );
}
