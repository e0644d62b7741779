import { Switch } from "../../ui/controls/options.tsx";
import { Refusal } from "../../ui/controls/refusal.tsx";
import { Dialog } from "../../ui/frames/dialog.tsx";
import { mention } from "../../ui/wording.ts";
import { useAction } from "../action.ts";
import { demonstrations } from "../demonstration/start.ts";
import { nameOf, type TableSeat } from "../game.ts";
import { PackButton } from "../words/pack.tsx";

/** The host's choices that last from game to game. */
export function RoomSettings({ seat, onClose }: { seat: TableSeat; onClose(): void }) {
  const view = seat.view.value;
  const { send, problem } = useAction(seat);
  const familyFixed = view.family && view.absent_host !== null;
  return (
    <Dialog title="Room settings" onClose={onClose}>
      <Switch
        label="Lock the room"
        hint="Keeps new players out."
        value={view.locked}
        onChange={(locked) => send({ type: "lock", locked })}
      />
      <Switch
        label="Hide the code"
        hint="Takes it off every screen, for streaming."
        value={view.code_hidden}
        onChange={(hidden) => send({ type: "hide_code", hidden })}
      />
      <Switch
        label="Family mode"
        hint={familyFixed
          ? `Only ${mention({ name: nameOf(view, view.absent_host) })} can switch it off.`
          : "Refuses rude names and stars out rude words. Scores don’t change."}
        value={view.family}
        disabled={familyFixed}
        onChange={(on) => send({ type: "family", on })}
      />
      <Switch
        label="Show how to play first"
        hint="Under a minute, before a room’s first go at each game."
        value={demonstrations.value}
        onChange={(on) => demonstrations.value = on}
      />
      <Refusal problem={problem} />
      {view.phase !== "playing" && <PackButton seat={seat} />}
    </Dialog>
  );
}
