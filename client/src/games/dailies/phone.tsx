import { Flag } from "lucide";
import { useState } from "preact/hooks";
import { GoFrame } from "../../room/daily/frame.tsx";
import { useAction } from "../../room/kit.ts";
import { Confirm, Refusal } from "../../ui/kit.ts";
import { Desk, DeskSettings } from "../crossword/desk/desk.tsx";
import { Pass } from "../crossword/desk/pass.tsx";
import { guesses } from "../crossword/wording.ts";
import { EndingPhone } from "./ending/phone.tsx";
import { Accusation, isLineupOpen, LineupButton, useChoices } from "./play/lineup.tsx";
import "./play/play.css";
import { Status, useCommentary } from "./play/status.tsx";
import { KindContext } from "./rules.tsx";
import { type DailySeat, useDeskSeat } from "./seat.ts";

/** A go from its first guess to its result. */
export function Phone(props: { seat: DailySeat }) {
  const seat = useDeskSeat(props.seat);
  const view = seat.view.value;
  const playing = view.phase === "playing";
  const [resigning, setResigning] = useState(false);
  const action = useAction(seat);
  const pass = () => action.send({ type: "pass" });
  useCommentary(view);
  return (
    <KindContext.Provider value={view.kind}>
      <GoFrame
        seat={seat}
        settings={playing && <DeskSettings />}
        menu={[
          playing && !view.chase &&
          { icon: Flag, label: "Give up", danger: true, onSelect: () => setResigning(true) },
        ]}
      >
        <Refusal problem={action.problem} />
        <div class={`d-go d-go-${view.kind}`}>
          {playing ? <Investigation seat={seat} onPass={pass} /> : <EndingPhone seat={seat} />}
        </div>
        {resigning && (
          <Confirm
            title="Give up?"
            action="Give up"
            danger
            onConfirm={pass}
            onClose={() => setResigning(false)}
          >
            You will see the answers{view.ranked && ", and this go will count as a loss"}.
          </Confirm>
        )}
      </GoFrame>
    </KindContext.Provider>
  );
}

function Investigation({ seat, onPass }: { seat: DailySeat; onPass(): void }) {
  const view = seat.view.value;
  const choices = useChoices(seat);
  const canGuess = view.guesses_left > 0 &&
    view.sheets.some((each) => !each.cracked && !each.sealed);
  // A replay has no dialogs, so it shows the line-up in place of the desk.
  if (view.lineup && (!canGuess || !seat.live && isLineupOpen(seat))) {
    return <Accusation seat={seat} choices={choices} canGuess={canGuess} />;
  }
  return (
    <Desk
      seat={seat}
      head={<Status seat={seat} />}
      tools={view.lineup
        ? <LineupButton seat={seat} choices={choices} />
        : view.chase && (
          <Pass allowed onPass={onPass}>
            You give up {guesses(view.guesses_left)}.
            {view.chase.last_round && " This is the last round, so the house may get away."}
          </Pass>
        )}
    />
  );
}
