import { SlidersHorizontal } from "lucide";
import { useState } from "preact/hooks";
import { isHost, PackButton, useAction } from "../../../room/kit.ts";
import { Button, Dialog, Refusal, Segmented, Switch } from "../../../ui/kit.ts";
import { resumption } from "../casebook/resuming.ts";
import type { LobbyView, Options, PresetView } from "../protocol.ts";
import type { WobbleSeat } from "../seat.ts";
import { Facts, Lean, OptionsForm } from "./form.tsx";

/** The presets and the options: to read, and for the host to change. */
export function TableOptions({ seat, lobby }: { seat: WobbleSeat; lobby: LobbyView }) {
  const view = seat.view.value;
  const { options } = view;
  const action = useAction(seat);
  const [editing, setEditing] = useState(false);
  const presets = [lobby.casebook, ...lobby.presets];
  const preset = presets.find(({ chosen }) => chosen);
  const hosting = isHost(seat);

  const change = (changes: Partial<Options>) =>
    action.send({ type: "options", options: { ...changes } });
  function choose({ id, options }: PresetView) {
    if (id === "casebook") action.send(resumption(seat)?.command ?? { type: "casebook" });
    else change(options);
  }

  return (
    <section class="card stack">
      <h2 class={hosting ? "visually-hidden" : undefined}>{preset?.name ?? "Table rules"}</h2>
      {hosting && (
        <Segmented
          bare
          label="Preset"
          value={preset}
          options={presets.map((each) => ({
            value: each,
            label: each.id === "even" ? `${each.name} (experts)` : each.name,
          }))}
          onChange={(chosen) => chosen && choose(chosen)}
        />
      )}
      {preset && <p class="soft">{preset.text}</p>}
      <Facts view={view} />
      <Lean lobby={lobby} />
      {hosting && (
        <>
          <Switch
            label="Take turns"
            hint="Each guess is one detective’s go, while the others send tips."
            value={options.take_turns}
            onChange={(take_turns) => change({ take_turns })}
          />
          {(view.deputies.length > 0 || !options.rotate_seats) && (
            <Switch
              label="Rotate seats"
              hint="At each new deal, deputies take the detectives’ seats."
              value={options.rotate_seats}
              onChange={(rotate_seats) => change({ rotate_seats })}
            />
          )}
          <Switch
            label="Character powers"
            hint="Everyone gets a card, and spends charges on its power."
            value={options.powers}
            onChange={(powers) => change({ powers })}
          />
          <PackButton seat={seat} />
          <Button icon={SlidersHorizontal} onClick={() => setEditing(true)}>More options</Button>
        </>
      )}
      {!editing && <Refusal problem={action.problem} />}
      {editing && hosting && (
        <Dialog title="Options" onClose={() => setEditing(false)}>
          <div class="w-options-verdict">
            {action.problem
              ? <Refusal problem={action.problem} />
              : options.casebook
              ? <p class="w-lean">Changing these closes the Casebook, which keeps your place.</p>
              : <Lean lobby={lobby} />}
          </div>
          <OptionsForm options={options} onChange={change} />
        </Dialog>
      )}
    </section>
  );
}
