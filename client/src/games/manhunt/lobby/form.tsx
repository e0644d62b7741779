import { useAction } from "../../../room/kit.ts";
import { Refusal, Segmented, Stepper } from "../../../ui/kit.ts";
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

export function OptionsForm({ seat, lobby }: { seat: HuntSeat; lobby: Muster }) {
  const { options } = seat.view.value;
  const action = useAction(seat);

  const change = (name: keyof Options) => (value: number) =>
    action.send({ type: "options", options: { [name]: value } });
  return (
    <>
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

      <Refusal problem={action.problem} />
    </>
  );
}
