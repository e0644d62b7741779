import { SlidersHorizontal } from "lucide";
import { useState } from "preact/hooks";
import { useAction } from "../../../room/kit.ts";
import { Button, Dialog, Refusal, Stepper, Switch } from "../../../ui/kit.ts";
import type { Options } from "../protocol.ts";
import type { StudioSeat } from "../seat.ts";
import { Plan } from "../studio/plan.tsx";

/** The host's way in to the game's options. */
export function OptionsButton({ seat }: { seat: StudioSeat }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="small" icon={SlidersHorizontal} onClick={() => setOpen(true)}>Set up</Button>
      {open && (
        <Dialog title="Set up the game" onClose={() => setOpen(false)}>
          <Plan view={seat.view.value} />
          <Controls seat={seat} />
          <Button kind="primary" wide onClick={() => setOpen(false)}>Done</Button>
        </Dialog>
      )}
    </>
  );
}

function Controls({ seat }: { seat: StudioSeat }) {
  const { options, limits } = seat.view.value;
  const action = useAction(seat);
  const bind = <Name extends keyof Options>(name: Name) => ({
    value: options[name],
    onChange: (value: Options[Name]) =>
      action.send({ type: "options", options: { [name]: value } }),
  });
  return (
    <>
      {!options.tv_rules && (
        <>
          <Stepper
            label="Letters rounds"
            min={0}
            max={limits.rounds - options.numbers_rounds}
            {...bind("letters_rounds")}
          />
          <Stepper
            label="Numbers rounds"
            hint={`Up to ${limits.rounds} of both together`}
            min={0}
            max={limits.rounds - options.letters_rounds}
            {...bind("numbers_rounds")}
          />
          <Switch label="Finish with a conundrum" {...bind("conundrum")} />
        </>
      )}
      <Stepper
        label="Clock"
        unit="s"
        step={5}
        min={limits.shortest_clock}
        max={limits.longest_clock}
        {...bind("seconds")}
      />
      <Switch
        label="TV rules"
        hint="Fifteen rounds, only the best answer scores, and one buzz each"
        {...bind("tv_rules")}
      />
      <Refusal problem={action.problem} />
    </>
  );
}
