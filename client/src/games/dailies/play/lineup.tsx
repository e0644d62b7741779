/** The Murder's line-up, and the one accusation that is made from it. */

import { type Signal, useSignal } from "@preact/signals";
import { Gavel, type IconNode, MapPin, Sword, UserRound, Users } from "lucide";
import { useId, useState } from "preact/hooks";
import { useAction } from "../../../room/kit.ts";
import { Button, classes, Dialog, Icon, Refusal } from "../../../ui/kit.ts";
import { Board } from "../../crossword/board/board.tsx";
import { GAP } from "../../crossword/crossword.ts";
import "../../crossword/ending/ending.css";
import type { Charge, View } from "../protocol.ts";
import { type DailySeat, type Part, PART_NAMES, PARTS, sealedSheet } from "../seat.ts";
import "./lineup.css";

export const PART_ICONS: Record<Part, IconNode> = {
  culprit: UserRound,
  weapon: Sword,
  place: MapPin,
};

type Choices = Signal<Partial<Charge>>;

interface LineupProps {
  seat: DailySeat;
  choices: Choices;
}

/** Hunches outlast the dialog that they were made in. */
export function useChoices(): Choices {
  return useSignal({});
}

/** For the row under the keys, while there is still guessing to do. */
export function LineupButton(props: LineupProps) {
  const [open, setOpen] = useState(false);
  const { can_accuse } = props.seat.view.value;
  return (
    <>
      <Button
        size="small"
        kind={can_accuse ? "primary" : "plain"}
        icon={Users}
        onClick={() => setOpen(true)}
      >
        Line-up
      </Button>
      {open && (
        <Dialog title="The line-up" onClose={() => setOpen(false)}>
          <Rows {...props} />
          <AccuseButton {...props} />
        </Dialog>
      )}
    </>
  );
}

/** The whole screen, once there is nothing left to guess. */
export function Accusation(props: LineupProps) {
  const view = props.seat.view.value;
  const heardAll = view.sheets.every(({ cracked, sealed }) => cracked || sealed);
  return (
    <div class="w-ending">
      <div class="w-ending-page d-accusation" tabIndex={0} role="group" aria-label="The line-up">
        <header>
          <h2>{heardAll ? "The witnesses have spoken" : "Your guesses are gone"}</h2>
          <p class="soft">
            {heardAll ? "One word in each row fits." : "Go with the evidence you have."}
          </p>
        </header>
        <Rows {...props} />
        <Board crossword={view} />
      </div>
      <div class="d-foot">
        <AccuseButton {...props} />
      </div>
    </div>
  );
}

function Rows({ seat, choices }: LineupProps) {
  return (
    <>
      {PARTS.map((part) => <Row key={part} view={seat.view.value} part={part} choices={choices} />)}
    </>
  );
}

function Row({ view, part, choices }: { view: View; part: Part; choices: Choices }) {
  const group = useId();
  const proved = [...sealedSheet(view, part)?.aids?.proved ?? ""];
  const spoken = proved.map((letter) => letter === GAP ? "gap" : letter).join(" ");
  return (
    <div class="d-row" role="radiogroup" aria-label={PART_NAMES[part]}>
      <p class="d-row-head">
        <b>
          <Icon of={PART_ICONS[part]} /> {PART_NAMES[part]}
        </b>
        <span class="d-pattern" role="img" aria-label={`Proved: ${spoken}`}>
          {proved.map((letter, index) => <i key={index}>{letter === GAP ? "" : letter}</i>)}
        </span>
      </p>
      {view.lineup?.[part].map((word) => (
        <label
          key={word}
          class={classes("d-suspect", choices.value[part] === word && "d-suspect-chosen")}
        >
          <input
            type="radio"
            name={group}
            checked={choices.value[part] === word}
            onChange={() => choices.value = { ...choices.value, [part]: word }}
          />
          {word}
        </label>
      ))}
    </div>
  );
}

function AccuseButton({ seat, choices }: LineupProps) {
  const action = useAction(seat);
  const { can_accuse } = seat.view.value;
  const { culprit, weapon, place } = choices.value;
  const charge = culprit && weapon && place ? { culprit, weapon, place } : null;
  const next = charge
    ? "You get one accusation, and it ends the go."
    : "Choose one word in each row.";
  return (
    <div class="d-accuse">
      <Refusal problem={action.problem} />
      <p class="d-small">{can_accuse ? next : "Crack two witnesses, and you may accuse."}</p>
      <Button
        kind="primary"
        size="large"
        icon={Gavel}
        disabled={!can_accuse || !charge || action.busy}
        onClick={() => charge && action.send({ type: "accuse", ...charge })}
      >
        Accuse
      </Button>
    </div>
  );
}
