/** What the pads for words and for sums have in common. */

import { BellRing, CheckCheck, Eraser, Pencil, Send, Undo2 } from "lucide";
import type { ComponentChildren } from "preact";
import { Button, Refusal } from "../../../ui/kit.ts";
import { ownSeat, type RoundProps } from "../seat.ts";
import { answerText, waitingText } from "../wording.ts";
import type { Editor } from "./editor.ts";

interface ControlProps extends RoundProps {
  editor: Editor;
}

/** The lines under an entry: an objection, a refusal or `children`, and where the answer sent stands. */
export function Hints(
  { seat, round, editor, children }: ControlProps & { children: ComponentChildren },
) {
  const view = seat.view.value;
  const me = ownSeat(seat);
  const sent = view.answer ? answerText(view.answer, round) : "Your earlier answer";
  const standing = me?.ready
    ? waitingText(view)
    : me?.buzzes
    ? `${sent} is not it. Try again!`
    : editor.settled
    ? view.solo ? "Sent. Tap Done to stop the clock" : "Sent, and secret until time is up"
    : me?.answered && `${sent} stands until you send another`;
  return (
    <div class="ln-hints">
      {editor.objection
        ? <p class="ln-reading ln-reading-bad" role="alert">{editor.objection}</p>
        : editor.refusal
        ? <Refusal problem={editor.refusal} />
        : children}
      <p class="ln-hint ln-one-line" role={seat.live ? "status" : undefined}>{standing}</p>
    </div>
  );
}

/** How to begin. Typing is mentioned only where there is likely to be a keyboard. */
export function Prompt({ children }: { children: string }) {
  return (
    <>
      {children}
      <span class="ln-with-keyboard">, or type</span>
    </>
  );
}

export function Tools(
  { editor, undo, children }: { editor: Editor; undo(): void; children: ComponentChildren },
) {
  const empty = editor.settled || !editor.draft.text;
  return (
    <div class="ln-tools">
      {children}
      <Button icon={Undo2} disabled={empty} onClick={undo}>Undo</Button>
      <Button icon={Eraser} disabled={empty} onClick={editor.clear}>Clear</Button>
    </div>
  );
}

export function Actions({ seat, round, editor }: ControlProps) {
  const me = ownSeat(seat);
  const buzzing = round.kind === "conundrum";
  const done = (
    <Button
      size="large"
      kind={editor.settled && !me?.ready ? "primary" : "plain"}
      icon={editor.settled ? CheckCheck : undefined}
      aria-pressed={me?.ready}
      disabled={buzzing && editor.settled}
      onClick={() => editor.setDone(!me?.ready)}
    >
      {buzzing ? "Give up" : "Done"}
    </Button>
  );
  if (editor.settled && !buzzing) {
    return (
      <div class="ln-actions ln-actions-settled">
        <Button size="large" icon={Pencil} onClick={() => editor.setChanging(true)}>
          Change answer
        </Button>
        {done}
      </div>
    );
  }
  return (
    <div class="ln-actions">
      {me?.answered && !buzzing
        ? <Button size="large" onClick={() => editor.setChanging(false)}>Cancel</Button>
        : done}
      <Button
        kind="primary"
        size="large"
        icon={buzzing ? BellRing : Send}
        disabled={editor.settled || !editor.draft.text.trim()}
        onClick={editor.submit}
      >
        {buzzing ? "BUZZ" : "Submit"}
      </Button>
    </div>
  );
}
