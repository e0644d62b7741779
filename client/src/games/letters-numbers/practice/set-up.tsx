/** Changing the kind of round, its grade and the clock, without leaving the drill. */

import { SlidersHorizontal } from "lucide";
import { useState } from "preact/hooks";
import { useAction } from "../../../room/kit.ts";
import { Button, Dialog, Refusal, Segmented, Switch } from "../../../ui/kit.ts";
import { DRILLS } from "./listing.ts";
import type { DrillSettings } from "./protocol.ts";
import { beginAnother, type DrillSeat, useDealing } from "./seat.ts";
import { lastSettings } from "./starting.ts";

const GRADES = [
  { value: "easy", label: "Easy", route: "one step or two" },
  { value: "medium", label: "Medium", route: "three steps" },
  { value: "hard", label: "Hard", route: "four steps" },
  { value: "expert", label: "Expert", route: "all six tiles" },
] as const;

function gradeOf({ grade }: DrillSettings) {
  return GRADES.find(({ value }) => value === grade)!;
}

export function SetUp({ seat, disabled }: { seat: DrillSeat; disabled?: boolean }) {
  const { kind, settings } = seat.view.value;
  const action = useAction(seat);
  const dealing = useDealing(seat);
  async function change(options: Partial<DrillSettings>) {
    if (!await action.send({ type: "options", options })) return;
    const { settings, round, answer } = seat.view.peek();
    lastSettings.value = { ...settings, ...options };
    if (options.grade && round?.stage === "thinking" && !answer) dealing.deal();
  }
  return (
    <div class="stack ln-drill-set-up">
      <Segmented
        bare
        label="Practise"
        options={DRILLS}
        value={kind}
        disabled={disabled}
        onChange={beginAnother}
      />
      {kind === "numbers" && (
        <Segmented
          label="Grade"
          hint={`The shortest route takes ${gradeOf(settings).route}`}
          options={GRADES}
          value={settings.grade}
          disabled={disabled}
          onChange={(grade) => change({ grade })}
        />
      )}
      <Switch
        label="Clock"
        hint={settings.clock ? "30 seconds a round" : "Take as long as you like"}
        value={settings.clock}
        onChange={(clock) => change({ clock })}
      />
      <Refusal problem={action.problem ?? dealing.problem} />
    </div>
  );
}

/** During a round: a button that opens the set-up, or where there is room, the set-up itself. */
export function Aside({ seat }: { seat: DrillSeat }) {
  const { kind, settings } = seat.view.value;
  const [open, setOpen] = useState(false);
  return (
    <div class="ln-drill-aside">
      <Button size="small" icon={SlidersHorizontal} onClick={() => setOpen(true)}>
        {kind === "numbers" && `${gradeOf(settings).label} · `}
        {settings.clock ? "Clock on" : "No clock"}
      </Button>
      <div class="card">
        <SetUp seat={seat} />
      </div>
      {open && (
        <Dialog title="Practice" onClose={() => setOpen(false)}>
          <SetUp seat={seat} />
        </Dialog>
      )}
    </div>
  );
}
