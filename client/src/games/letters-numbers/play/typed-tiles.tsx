import { useState } from "preact/hooks";
import { useAction } from "../../../room/kit.ts";
import { Button, Refusal } from "../../../ui/kit.ts";
import type { RoundProps } from "../seat.ts";
import "./typed-tiles.css";

const PROMPTS = {
  letters: "Type the nine letters",
  numbers: "Type the numbers and the target",
  conundrum: "Type the scramble",
};

/** The host's form for a round that is being played somewhere else. */
export function TypedTiles({ seat, round }: RoundProps) {
  const action = useAction(seat);
  const [typed, setTyped] = useState<Record<string, string>>({});
  const field = (name: string) => ({
    class: "field",
    "aria-label": name,
    value: typed[name] ?? "",
    autocomplete: "off",
    onInput({ currentTarget: { value } }: { currentTarget: HTMLInputElement }) {
      action.clear();
      setTyped((before) => ({ ...before, [name]: value }));
    },
  });
  const digits = { inputMode: "numeric", pattern: "[0-9]*", maxLength: 3 } as const;
  const places = Array.from({ length: round.slots }, (_, index) => `Number ${index + 1}`);
  const read = (name: string) => typed[name] ? [Number(typed[name])] : [];

  function submit(event: Event) {
    event.preventDefault();
    const [target] = read("Target");
    action.send({
      type: "set_tiles",
      letters: typed.Letters,
      numbers: places.flatMap(read),
      target,
    });
  }

  function dealInstead() {
    const usual = round.selections[Math.floor((round.selections.length - 1) / 2)];
    action.send(usual ? { type: "select", ...usual } : { type: "pick", kind: "conundrum" });
  }

  return (
    <form class="ln-typed" onSubmit={submit}>
      <h2>{PROMPTS[round.kind]}</h2>
      {round.kind === "numbers"
        ? (
          <div class="ln-typed-numbers">
            {places.map((name) => <input key={name} {...field(name)} {...digits} />)}
            <input {...field("Target")} {...digits} placeholder="Target" />
          </div>
        )
        : (
          <input
            {...field("Letters")}
            maxLength={40}
            autocapitalize="characters"
            autocorrect="off"
            spellcheck={false}
            enterkeyhint="go"
          />
        )}
      <Refusal problem={action.problem} />
      <div class="dialog-actions">
        <Button disabled={action.busy} onClick={dealInstead}>Deal for me</Button>
        <Button type="submit" kind="primary" disabled={action.busy}>Start the round</Button>
      </div>
    </form>
  );
}
