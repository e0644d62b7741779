import { isHost, JoinPanel, PlayerList } from "../../../room/kit.ts";
import { Lobby } from "../../crossword/lobby/phone.tsx";
import { Invitation } from "../casebook/invitation.tsx";
import { OpenedCase } from "../casebook/opened.tsx";
import { Hand } from "../powers/lazy.ts";
import type { WobbleSeat } from "../seat.ts";
import { Summary } from "../set-up/summary.tsx";
import { DeputiesPhone, onlookers } from "./deputies.tsx";
import "./lobby.css";
import { OwnPlace } from "./own-place.tsx";
import "./phone.css";
import { SeatChoices } from "./seat-choices.tsx";
import { Sides } from "./sides.tsx";
import { Skyline } from "./skyline.tsx";
import { obstacle, STORY } from "./wording.ts";

interface LobbyPhoneProps {
  seat: WobbleSeat;
  /** How this player's seat has changed since the last game, if it has. */
  reseated: string | null;
}

export function LobbyPhone({ seat, reseated }: LobbyPhoneProps) {
  const view = seat.view.value;

  const { lobby, powers } = view;
  const watching = onlookers(view);
  if (!lobby) return null;
  return (
    <Lobby seat={seat} start="Start the chase" obstacle={obstacle(lobby)}>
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
        <Summary seat={seat} lobby={lobby} />
        <div class="card">
          <JoinPanel seat={seat} compact />
        </div>
      </div>
    </Lobby>
  );
}
