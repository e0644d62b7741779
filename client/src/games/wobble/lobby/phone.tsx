import { isHost, JoinBadge, JoinPanel, PlayerList, useStart } from "../../../room/kit.ts";
import { Button, Refusal } from "../../../ui/kit.ts";
import { Invitation } from "../casebook/invitation.tsx";
import { OpenedCase } from "../casebook/opened.tsx";
import { Hand } from "../powers/lazy.ts";
import { nameOf, type WobbleSeat } from "../seat.ts";
import { TableOptions } from "../set-up/summary.tsx";
import { DeputiesPhone, onlookers } from "./deputies.tsx";
import "./lobby.css";
import { OwnPlace } from "./own-place.tsx";
import "./phone.css";
import { SeatChoices } from "./seat-choices.tsx";
import { Sides } from "./sides.tsx";
import { Skyline } from "./skyline.tsx";
import { STORY } from "./story.ts";

interface LobbyPhoneProps {
  seat: WobbleSeat;
  /** How this player's seat has changed since the last game, if it has. */
  reseated: string | null;
}

export function LobbyPhone({ seat, reseated }: LobbyPhoneProps) {
  const view = seat.view.value;
  const action = useStart(seat);
  const { lobby, powers } = view;
  const watching = onlookers(view);
  if (!lobby) return null;
  return (
    <div class="w-lobby">
      <div class="w-lobby-page">
        <div class="w-lobby-lead stack">
          <OwnPlace seat={seat} reseated={reseated} />
          {view.case
            ? <OpenedCase seat={seat} file={view.case} />
            : isHost(seat)
            ? <Invitation seat={seat} preset={lobby.casebook} />
            : (
              <div class="w-lobby-story">
                <p>{STORY}</p>
                <Skyline />
              </div>
            )}
        </div>
        <div class="stack">
          {powers && <Hand seat={seat} powers={powers} />}
          <Sides seat={seat} lobby={lobby} cards={powers?.cards} />
          {seat.me !== null && <SeatChoices seat={seat} />}
          <DeputiesPhone seat={seat} />
          {watching.length > 0 && <PlayerList seat={seat} players={watching} />}
        </div>
        <div class="stack">
          <TableOptions seat={seat} lobby={lobby} />
          <div class="card">
            <JoinPanel seat={seat} compact />
          </div>
        </div>
      </div>
      <div class="w-lobby-start">
        {/* With no shared screen, the host reads the code out. */}
        {isHost(seat) && <JoinBadge seat={seat} />}
        <Refusal problem={action.problem} />
        {isHost(seat)
          ? (
            <Button
              kind="primary"
              size="large"
              wide
              disabled={!lobby.can_start || action.busy}
              onClick={action.start}
            >
              {lobby.can_start ? "Start the chase" : "Waiting for a detective"}
            </Button>
          )
          : (
            <p>
              {view.host
                ? `${nameOf(view, view.host)} will start the game.`
                : "Waiting for players."}
            </p>
          )}
      </div>
    </div>
  );
}
