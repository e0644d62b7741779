import { Eraser, Plus } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { Tappable } from "../../../ui/controls/tappable.tsx";
import { Button, count, Refusal, Segmented, Stepper, Switch } from "../../../ui/kit.ts";
import type { View } from "../protocol.ts";
import type { StudioSeat } from "../seat.ts";
import { Pip, Plan } from "../studio/plan.tsx";
import { KINDS } from "../wording.ts";
import { useOptions } from "./options.ts";

type Kinds = View["plan"];

const OWN = "Your own";

function initials(kinds: Kinds): string {
  return kinds.map((kind) => KINDS[kind][0]).join("");
}

/** The rounds to play: a preset, the original's counts of each kind, or any sequence. */
export function Rounds({ seat }: { seat: StudioSeat }) {
  const view = seat.view.value;
  const { options, change, problem } = useOptions(seat);
  const [editing, setEditing] = useState(false);
  const [original] = view.formats;
  const counted = options.rounds === null && !options.tv_rules;
  const preset = counted ? original : view.formats.find((f) => f.rounds === initials(view.plan));
  const chosen = !editing && preset?.name || OWN;

  function choose(name: string) {
    const format = view.formats.find((each) => each.name === name);
    setEditing(!format);
    if (!format) return;
    if (format !== original || options.tv_rules) return change({ rounds: format.rounds });
    const tally = (initial: string) => format.rounds.split(initial).length - 1;
    change({ letters_rounds: tally("L"), numbers_rounds: tally("N"), conundrum: tally("C") > 0 });
  }

  return (
    <>
      <Segmented
        label="Rounds"
        options={[...view.formats, { name: OWN }].map(({ name }) => ({ value: name, label: name }))}
        value={chosen}
        onChange={choose}
      />
      <Refusal problem={problem} />
      {chosen === OWN ? <Sequence seat={seat} /> : <Plan view={view} />}
      {chosen !== OWN && counted && <Counts seat={seat} />}
    </>
  );
}

function Counts({ seat }: { seat: StudioSeat }) {
  const { limits } = seat.view.value;
  const { options, bind, problem } = useOptions(seat);
  return (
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
      <Refusal problem={problem} />
    </>
  );
}

function Sequence({ seat }: { seat: StudioSeat }) {
  const { plan, limits } = seat.view.value;
  const { change, busy, problem } = useOptions(seat);
  // Ahead of the server, so that quick taps all count and it can be emptied and begun again.
  const [draft, setDraft] = useState<Kinds | null>(null);
  const kinds = draft ?? plan;
  const caughtUp = initials(kinds) === initials(plan) && !busy;
  useEffect(() => void (caughtUp && setDraft(null)), [caughtUp, draft]);

  async function set(wanted: Kinds) {
    setDraft(wanted);
    if (wanted.length && !await change({ rounds: initials(wanted) })) setDraft(null);
  }

  return (
    <div class="ln-sequence">
      <div class="ln-sequence-adds">
        {(["letters", "numbers", "conundrum"] as const).map((kind) => (
          <Button
            key={kind}
            size="small"
            icon={Plus}
            aria-label={`Add a ${kind} round`}
            disabled={kinds.length >= limits.longest_game}
            onClick={() => set([...kinds, kind])}
          >
            {KINDS[kind]}
          </Button>
        ))}
      </div>
      <div class="ln-plan">
        {kinds.map((kind, index) => (
          <Tappable
            key={index}
            means={`${index} of ${kinds.length}`}
            onClick={() => set(kinds.filter((_, place) => place !== index))}
          >
            <Pip kind={kind} />
            <span class="visually-hidden">Remove round {index + 1}, {KINDS[kind]}</span>
          </Tappable>
        ))}
      </div>
      <div class="control">
        <p class="soft" role="status">
          {kinds.length
            ? `${
              count(kinds.length, "round")
            }, of ${limits.longest_game} at most. Tap one to remove it.`
            : `Add a round, or the game keeps its ${plan.length}.`}
        </p>
        <Button size="small" icon={Eraser} disabled={!kinds.length} onClick={() => set([])}>
          Clear
        </Button>
      </div>
      <Refusal problem={problem} />
    </div>
  );
}
