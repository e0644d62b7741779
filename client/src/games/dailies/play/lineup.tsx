/** The Murder's line-up, and the one accusation that is made from it. */

import { Gavel, type IconNode, MapPin, Sword, UserRound, Users } from "lucide";
import { useId, useState } from "preact/hooks";
import { useAction } from "../../../room/kit.ts";
import { Button, classes, Dialog, Icon, Refusal } from "../../../ui/kit.ts";
import { Board } from "../../crossword/board/board.tsx";
import { GAP } from "../../crossword/crossword.ts";
import { EndingPage } from "../../crossword/ending/page.tsx";
import type { Charge, View } from "../protocol.ts";
import { type DailySeat, type Part, PART_NAMES, PARTS, sealedSheet } from "../seat.ts";
import "./lineup.css";

export const PART_ICONS: Record<Part, IconNode> = {
  culprit: UserRound,
  weapon: Sword,
  place: MapPin,
};

interface Choices {
  picked: Partial<Charge>;
  pick(part: Part, word: string): void;
}

interface LineupProps {
  seat: DailySeat;
  choices: Choices;
}

/** The server keeps them. Each shows at once, without waiting for its answer. */
export function useChoices(seat: DailySeat): Choices {
  const [own, setOwn] = useState<Partial<Charge>>({});
  return {
    picked: { ...seat.view.value.suspects, ...own },
    pick(part, word) {
      setOwn((earlier) => ({ ...earlier, [part]: word }));
      seat.send({ type: "suspect", part, word });
    },
  };
}

/** It is part of the draft, so that a reload and a replay both show it. */
export function isLineupOpen(seat: DailySeat): boolean {
  return seat.drafts.value[seat.me ?? ""]?.lineup ?? false;
}

function showLineup(seat: DailySeat, lineup: boolean): void {
  const line = seat.drafts.peek()[seat.me ?? ""] ?? { type: "guess", sheet: 0, text: "" };
  seat.draft({ ...line, lineup });
}

/** For the row under the keys, while there is still guessing to do. */
export function LineupButton(props: LineupProps) {
  const { can_accuse } = props.seat.view.value;
  return (
    <>
      <Button
        size="small"
        kind={can_accuse ? "primary" : "plain"}
        icon={Users}
        onClick={() => showLineup(props.seat, true)}
      >
        Line-up
      </Button>
      {isLineupOpen(props.seat) && (
        <Dialog
          title="The line-up"
          onClose={() => showLineup(props.seat, false)}
        >
          <Rows {...props} />
          <AccuseButton {...props} />
        </Dialog>
      )}
    </>
  );
}

/** The whole screen, once there is nothing left to guess. */
export function Accusation({ canGuess, ...props }: LineupProps & { canGuess: boolean }) {
  const view = props.seat.view.value;
  const heardAll = view.sheets.every(({ cracked, sealed }) => cracked || sealed);
  const [title, advice] = canGuess
    ? ["The line-up"]
    : heardAll
    ? ["The witnesses have spoken", "One word in each row fits."]
    : ["Your guesses are gone", "Go with the evidence you have."];
  return (
    <EndingPage label="The line-up" actions={<AccuseButton {...props} />}>
      <header class="d-accusation">
        <h2>{title}</h2>
        <p class="soft">{advice}</p>
      </header>
      <Rows {...props} />
      <Board crossword={view} />
    </EndingPage>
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
    <div
      class="d-row"
      role="radiogroup"
      aria-label={PART_NAMES[part]}
      style={{ "--letters": proved.length }}
    >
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
          class={classes("d-suspect", choices.picked[part] === word && "d-suspect-chosen")}
        >
          <input
            type="radio"
            name={group}
            checked={choices.picked[part] === word}
            onChange={() => choices.pick(part, word)}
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
  const { culprit, weapon, place } = choices.picked;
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
