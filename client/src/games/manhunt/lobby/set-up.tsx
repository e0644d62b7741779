import { SlidersHorizontal } from "lucide";
import { useState } from "preact/hooks";
import { PackButton, useAction } from "../../../room/kit.ts";
import { Button, Dialog, Refusal, Segmented, Stepper } from "../../../ui/kit.ts";
import { clock } from "../../../ui/wording.ts";
import type { Muster, Options } from "../protocol.ts";
import type { HuntSeat } from "../seat.ts";

const SQUADS = ([0, 2, 3, 4] as const).map((value) => ({ value, label: value || "To suit" }));

const RANGES = [
  { name: "guesses", label: "Guesses a round" },
  {
    name: "seconds",
    label: "Clock",
    hint: "A round ends sooner if all are done",
    unit: "s",
    step: 30,
  },
  { name: "head_start", label: "Head start", hint: "More makes a longer, harder chase", step: 2 },
  { name: "rounds", label: "Rounds", hint: "After the last, the house gets away" },
] as const;

export function summary({ guesses, seconds, rounds }: Options): string {
  return `Up to ${rounds} rounds · ${guesses} guesses a round · ${
    clock(seconds * 1000)
  } on the clock`;
}

export function SetUp({ seat, lobby }: { seat: HuntSeat; lobby: Muster }) {
  const { options } = seat.view.value;
  const action = useAction(seat);
  const [open, setOpen] = useState(false);
  const change = (name: keyof Options) => (value: number) =>
    action.send({ type: "options", options: { [name]: value } });
  return (
    <>
      <Button icon={SlidersHorizontal} onClick={() => setOpen(true)}>Set up</Button>
      {open && (
        <Dialog title="Set up the hunt" onClose={() => setOpen(false)}>
          <Segmented
            label="Squads"
            options={SQUADS}
            value={options.squads}
            onChange={change("squads")}
          />
          {RANGES.map(({ name, ...control }) => {
            const [min, max] = lobby.limits[name]!;
            return (
              <Stepper
                key={name}
                {...control}
                min={min}
                max={max}
                value={options[name]}
                onChange={change(name)}
              />
            );
          })}
          <PackButton seat={seat} />
          <Refusal problem={action.problem} />
          <Button kind="primary" wide onClick={() => setOpen(false)}>Done</Button>
        </Dialog>
      )}
    </>
  );
}
