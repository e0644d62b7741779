import { Clapperboard } from "lucide";
import { Icon } from "../../ui/art/icon.tsx";
import { Switch } from "../../ui/controls/options.tsx";
import "../host/menu-switch.css";
import { demonstrations } from "./start.ts";

/** For a host whose table knows the games already. */
export function DemonstrationSwitch() {
  return (
    <div class="menu-switch">
      <Icon of={Clapperboard} />
      <Switch
        label="Show how to play first"
        hint="Under a minute, before a room’s first go at each game."
        value={demonstrations.value}
        onChange={(on) => demonstrations.value = on}
      />
    </div>
  );
}
