import { Baby } from "lucide";
import { Icon } from "../../ui/art/icon.tsx";
import { Switch } from "../../ui/controls/options.tsx";
import { Refusal } from "../../ui/controls/refusal.tsx";
import { mention } from "../../ui/wording.ts";
import { useAction } from "../action.ts";
import { nameOf, type TableSeat } from "../game.ts";
import "./menu-switch.css";

export function FamilySwitch({ seat }: { seat: TableSeat }) {
  const view = seat.view.value;
  const action = useAction(seat);
  const fixed = view.family && view.absent_host !== null;
  return (
    <div class="menu-switch">
      <Icon of={Baby} />
      <Switch
        label="Family mode"
        hint={fixed
          ? `Only ${mention({ name: nameOf(view, view.absent_host) })} can switch it off.`
          : "Refuses rude names and stars out rude words. Scores don’t change."}
        value={view.family}
        disabled={fixed}
        onChange={(on) => action.send({ type: "family", on })}
      />
      <Refusal problem={action.problem} />
    </div>
  );
}
