import { useAction } from "../../../room/kit.ts";
import { Refusal, Segmented, Stepper, Switch } from "../../../ui/kit.ts";
import type { LobbyView, Options } from "../protocol.ts";
import type { WobbleSeat } from "../seat.ts";
import { Lean, SKILLS, VOCABULARIES } from "./facts.tsx";
import "./form.css";
import { HEAD_STARTS, TARGETS, withHeadStart, withTarget } from "./race.ts";

const BOARDS = ([11, 13, 15] as const).map((value) => ({ value, label: `${value} × ${value}` }));
const GUESSES = (["auto", 1, 2, 3] as const)
  .map((value) => ({ value, label: value === "auto" ? "Auto" : value }));
const WORDS = ([1, 2, 4, "per-guess"] as const)
  .map((value) => ({ value, label: value === "per-guess" ? "One per guess" : value }));

/** Every option, for the host: how the table plays, and then the odds. */
export function OptionsForm({ seat, lobby }: { seat: WobbleSeat; lobby: LobbyView }) {
  const { options, deputies } = seat.view.value;
  const action = useAction(seat);
  const change = (changes: Partial<Options>) =>
    action.send({ type: "options", options: { ...changes } });
  const bind = <Name extends keyof Options>(name: Name) => ({
    value: options[name],
    onChange: (value: Options[Name]) => change({ [name]: value }),
  });
  return (
    <>
      <Switch
        label="Character powers"
        hint="Everyone gets a card, and spends charges on its power."
        {...bind("powers")}
      />
      <Switch
        label="Take turns"
        hint="Each guess is one detective’s go, while the others send tips."
        {...bind("take_turns")}
      />
      {(deputies.length > 0 || !options.rotate_seats) && (
        <Switch
          label="Rotate seats"
          hint="After each game, deputies take the detectives’ seats."
          {...bind("rotate_seats")}
        />
      )}
      <div class="w-options-verdict">
        {action.problem
          ? <Refusal problem={action.problem} />
          : options.casebook
          ? <p class="w-lean">Changing the odds closes the Casebook, which keeps your place.</p>
          : <Lean lobby={lobby} />}
      </div>
      <Segmented
        label="Preset"
        value={lobby.presets.find(({ chosen }) => chosen)}
        options={lobby.presets.map((each) => ({
          value: each,
          label: each.id === "even" ? `${each.name} (experts)` : each.name,
        }))}
        onChange={(preset) => preset && change(preset.options)}
      />
      <Stepper
        label="Target"
        hint="The score at which the mastermind escapes. Higher helps the detectives."
        {...TARGETS}
        value={options.target}
        onChange={(target) => change(withTarget(options, target))}
      />
      <Stepper
        label="Head start"
        hint="The mastermind’s opening score. The target moves with it."
        {...HEAD_STARTS}
        value={options.head_start}
        onChange={(start) => change(withHeadStart(options, start))}
      />
      <Segmented label="Board" options={BOARDS} {...bind("board")} />
      <Segmented
        label="Guesses a round"
        hint="Auto gives two, or three to a team of three or more."
        options={GUESSES}
        {...bind("guesses")}
      />
      <Segmented
        label="Words a round"
        hint="After the opening. More helps the mastermind a great deal."
        options={WORDS}
        {...bind("words")}
      />
      <Segmented label="House skill" options={SKILLS} {...bind("skill")} />
      <Segmented
        label="House vocabulary"
        hint="A person in the chair may lay any word."
        options={VOCABULARIES}
        {...bind("vocabulary")}
      />
      <Switch label="Guesses must be words" {...bind("real_words")} />
    </>
  );
}
