import { Button } from "../../ui/controls/button.tsx";
import { Refusal } from "../../ui/controls/refusal.tsx";
import { useElapsed } from "../../ui/elapsed.ts";
import { Dialog } from "../../ui/frames/dialog.tsx";
import { list, mention } from "../../ui/wording.ts";
import { useAction } from "../action.ts";
import { nameOf, type TableSeat } from "../game.ts";
import { waitingAppeals, type WordProps } from "./rulings.ts";

/** It rises over the keys, where a tap meant for a letter must not answer it. */
const READING_MS = 1000;

export function Hearing({ seat, onClose }: { seat: TableSeat; onClose(): void }) {
  const read = useElapsed(READING_MS);
  return (
    <Dialog title="An appeal!" onClose={() => read && onClose()}>
      <p class="soft">The dictionary said no, but you have the last word.</p>
      <WaitingAppeals seat={seat} disabled={!read} />
    </Dialog>
  );
}

export function WaitingAppeals({ seat, disabled }: { seat: TableSeat; disabled?: boolean }) {
  const words = [...new Set(waitingAppeals(seat).map(({ word }) => word))];
  return <>{words.map((word) => <Case key={word} seat={seat} word={word} disabled={disabled} />)}
  </>;
}

function Case({ seat, word, disabled }: WordProps & { disabled?: boolean }) {
  const action = useAction(seat);
  const names = waitingAppeals(seat).filter((appeal) => appeal.word === word)
    .map(({ player }) => mention({ name: nameOf(seat.view.value, player) }));
  const ruling = (allowed: boolean) => ({
    means: `${word} ${allowed}`,
    disabled: disabled || action.busy,
    onClick: () => action.send({ type: "allow_word", word, allowed }),
  });
  return (
    <div class="appeal-case" role="group" aria-label={word}>
      <strong>{word}</strong>
      <p class="soft">From {list(names)}</p>
      <Refusal problem={action.problem} />
      <div class="dialog-actions">
        <Button {...ruling(false)}>Turn it down</Button>
        <Button kind="primary" {...ruling(true)}>Allow it</Button>
      </div>
    </div>
  );
}
