import { PhoneFrame } from "../../room/kit.ts";
import { DeskSettings } from "../crossword/desk/desk.tsx";
import { EndingPhone } from "./ending/phone.tsx";
import { LobbyPhone } from "./lobby/phone.tsx";
import { useCommentary } from "./race/commentary.ts";
import { Clock } from "./race/gauges.tsx";
import { Onlooker, SquadDesk } from "./race/phone.tsx";
import { type HuntSeat, ownSquad } from "./seat.ts";
import { SquadName } from "./squads/badge.tsx";

/** A player's or a watcher's own screen, from the lobby to the ending. */
export function Phone({ seat }: { seat: HuntSeat }) {
  const view = seat.view.value;
  const playing = view.phase === "playing";
  const squad = ownSquad(seat);
  const atDesk = playing && squad && squad.status !== "arrested" && squad.status !== "out";
  useCommentary(view);
  const title = (
    <>
      {squad ? <SquadName squad={squad} /> : "Round"} {view.round}/{view.options.rounds}
    </>
  );
  return (
    <PhoneFrame
      seat={seat}
      title={playing ? title : undefined}
      status={playing && <Clock seat={seat} />}
      settings={atDesk && <DeskSettings />}
    >
      {view.lobby && <LobbyPhone seat={seat} lobby={view.lobby} />}
      {atDesk
        ? <SquadDesk seat={seat} squad={squad} />
        : playing && <Onlooker seat={seat} squad={squad} />}
      {view.result && <EndingPhone seat={seat} />}
    </PhoneFrame>
  );
}
