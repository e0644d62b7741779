import { Announce, count, PhoneFrame } from "../../ui/kit.ts";
import { myself, type StudioSeat } from "../seat.ts";
import "../studio.css";
import { announcement, roundTitle } from "../wording.ts";
import { Final } from "./final.tsx";
import { Lobby } from "./lobby.tsx";
import "./phone.css";
import { Play } from "./play.tsx";
import { Reveal } from "./reveal.tsx";

export function Phone({ seat }: { seat: StudioSeat }) {
  const view = seat.view.value;
  const { round } = view;
  const me = myself(seat);
  const title = round && (
    <>
      {roundTitle(round)} <small class="ln-progress">{round.number} of {view.plan.length}</small>
    </>
  );
  const score = round && me && (
    <strong class="ln-my-score" role="img" aria-label={`You have ${count(me.score, "point")}`}>
      {me.score}
    </strong>
  );
  return (
    <PhoneFrame seat={seat} title={title} status={score}>
      {view.phase === "lobby" && <Lobby seat={seat} />}
      {view.phase === "over" && <Final seat={seat} />}
      {round && (round.stage === "reveal"
        ? <Reveal key={round.number} seat={seat} round={round} />
        : <Play key={round.number} seat={seat} round={round} />)}
      <Announce text={announcement(view)} />
    </PhoneFrame>
  );
}
