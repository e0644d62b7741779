import { Users } from "lucide";
import { useState } from "preact/hooks";
import { isHost, PhoneFrame } from "../../room/kit.ts";
import { Announce } from "../../ui/kit.ts";
import { EndingPhone } from "./ending/phone.tsx";
import { LobbyPhone } from "./lobby/phone.tsx";
import "./phone.css";
import { PlayPhone } from "./play/phone.tsx";
import { RevealPhone } from "./reveal/phone.tsx";
import { ownSeat, type StudioSeat } from "./seat.ts";
import { SetUp } from "./set-up/lazy.ts";
import { OwnScore } from "./studio/score.tsx";
import "./studio/studio.css";
import { announcement, roundTitle } from "./wording.ts";

export function Phone({ seat }: { seat: StudioSeat }) {
  const view = seat.view.value;
  const { round } = view;
  const me = ownSeat(seat);
  const [arranging, setArranging] = useState(false);
  const mayArrange = isHost(seat) && round !== null;
  const menu = [
    mayArrange && { icon: Users, label: "Teams and juniors", onSelect: () => setArranging(true) },
  ];
  const title = round && (
    <>
      {roundTitle(round)} <small class="ln-progress">{round.number} of {view.plan.length}</small>
    </>
  );
  const score = round && me && <OwnScore points={me.score} />;
  return (
    <PhoneFrame seat={seat} title={title} status={score} menu={menu}>
      {view.phase === "lobby" && <LobbyPhone seat={seat} />}
      {view.phase === "over" && <EndingPhone seat={seat} />}
      {round && (round.stage === "reveal"
        ? <RevealPhone key={round.number} seat={seat} round={round} />
        : <PlayPhone key={round.number} seat={seat} round={round} />)}
      {arranging && mayArrange && <SetUp seat={seat} onClose={() => setArranging(false)} />}
      <Announce text={announcement(view)} />
    </PhoneFrame>
  );
}
