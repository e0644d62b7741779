import { Button } from "../../ui/controls/button.tsx";
import { Refusal } from "../../ui/controls/refusal.tsx";
import { Dialog } from "../../ui/frames/dialog.tsx";
import { useAction } from "../action.ts";
import { isHost, nameOf } from "../game.ts";
import type { WordProps } from "./rulings.ts";

export function AppealQuestion({ seat, word, onClose }: WordProps & { onClose(): void }) {
  const view = seat.view.value;
  const action = useAction(seat);
  const hosting = isHost(seat);
  const send = async () =>
    await action.send({ type: hosting ? "allow_word" : "appeal", word }) && onClose();
  return (
    <Dialog title={`${hosting ? "Allow" : "Appeal for"} ${word}?`} onClose={onClose}>
      <p class="soft">
        {hosting ? "It will count for everyone in this room, from now on." : (
          <>
            The host,{" "}
            <bdi>{nameOf(view, view.host)}</bdi>, will see your word, and can let it count in this
            room.
          </>
        )}
      </p>
      <Refusal problem={action.problem} />
      <div class="dialog-actions">
        <Button onClick={onClose}>Cancel</Button>
        <Button kind="primary" disabled={action.busy} onClick={send}>
          {hosting ? "Allow it" : "Ask the host"}
        </Button>
      </div>
    </Dialog>
  );
}
