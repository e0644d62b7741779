import { CalendarDays, Flag, RotateCcw, Smartphone } from "lucide";
import { useState } from "preact/hooks";
import { PhoneFrame, useAction } from "../../room/kit.ts";
import { Confirm, count, Refusal } from "../../ui/kit.ts";
import { navigate } from "../../ui/router.ts";
import { Desk, DeskSettings } from "../crossword/desk/desk.tsx";
import { Pass } from "../crossword/desk/pass.tsx";
import { EndingPhone } from "./ending/phone.tsx";
import { MoveDialog } from "./pages/moving.tsx";
import { Accusation, LineupButton, useChoices } from "./play/lineup.tsx";
import "./play/play.css";
import { Status, useCommentary } from "./play/status.tsx";
import { puzzlePath, PUZZLES } from "./puzzles.ts";
import { KindContext } from "./rules.tsx";
import { type DailySeat, useDeskSeat } from "./seat.ts";

/** A go from its first guess to its result. */
export function Phone(props: { seat: DailySeat }) {
  const seat = useDeskSeat(props.seat);
  const view = seat.view.value;
  const playing = view.phase === "playing";
  const [asking, setAsking] = useState<"resign" | "move" | null>(null);
  const action = useAction(seat);
  const pass = () => action.send({ type: "pass" });
  useCommentary(view);
  return (
    <KindContext.Provider value={view.kind}>
      <PhoneFrame
        seat={seat}
        solo
        title={
          <>
            {PUZZLES[view.kind].title} <span class="d-number">No. {view.number}</span>
          </>
        }
        status={!view.ranked && <b class="d-practice">Practice</b>}
        settings={playing && <DeskSettings />}
        menu={[
          {
            icon: CalendarDays,
            label: "All the dailies",
            hint: playing ? "This one keeps your place" : undefined,
            onSelect: () => navigate("daily"),
          },
          { icon: Smartphone, label: "Move to another device", onSelect: () => setAsking("move") },
          !playing && {
            icon: RotateCcw,
            label: "Play it again",
            hint: "For practice",
            onSelect: () => navigate(`${puzzlePath(view.kind, view.date)}/again`),
          },
          playing && !view.chase &&
          { icon: Flag, label: "Give up", danger: true, onSelect: () => setAsking("resign") },
        ]}
      >
        <Refusal problem={action.problem} />
        <div class={`d-go d-go-${view.kind}`}>
          {playing ? <Investigation seat={seat} onPass={pass} /> : <EndingPhone seat={seat} />}
        </div>
        {asking === "move" && <MoveDialog onClose={() => setAsking(null)} />}
        {asking === "resign" && (
          <Confirm
            title="Give up?"
            action="Give up"
            danger
            onConfirm={pass}
            onClose={() => setAsking(null)}
          >
            You will see the answers{view.ranked && ", and this go will count as a loss"}.
          </Confirm>
        )}
      </PhoneFrame>
    </KindContext.Provider>
  );
}

function Investigation({ seat, onPass }: { seat: DailySeat; onPass(): void }) {
  const view = seat.view.value;
  const choices = useChoices();
  const canGuess = view.guesses_left > 0 &&
    view.sheets.some((each) => !each.cracked && !each.sealed);
  if (view.lineup && !canGuess) return <Accusation seat={seat} choices={choices} />;
  return (
    <Desk
      seat={seat}
      head={<Status seat={seat} />}
      tools={view.lineup
        ? <LineupButton seat={seat} choices={choices} />
        : view.chase && (
          <Pass allowed onPass={onPass}>
            You give up {count(view.guesses_left, "guess", "guesses")}.
            {view.chase.last_round && " This is the last round, so the house may get away."}
          </Pass>
        )}
    />
  );
}
