import { useState } from "preact/hooks";
import { takeoverIn } from "../../net/takeover.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Dialog } from "../../ui/frames/dialog.tsx";
import type { TableSeat } from "../game.ts";
import "./takeover.css";

/** Tells a player who has won their seat back what was done with it, until they have read it. */
export function TakeoverReport({ seat }: { seat: TableSeat }) {
  const [read, setRead] = useState(false);
  const takeover = takeoverIn(seat.view.value);
  if (!takeover || read) return null;

  // It goes at the tap, so that a poor network cannot keep it over the game.
  function dismiss() {
    setRead(true);
    seat.send({ type: "noted" });
  }

  return (
    <Dialog title="Another device had your seat">
      <p class="soft">
        It’s yours again.{" "}
        {takeover.sent.length ? "This was sent in your name:" : "Nothing was sent in your name."}
      </p>
      {takeover.sent.length > 0 && (
        <ol class="takeover-sent" aria-label="Sent in your name" tabIndex={0}>
          {takeover.sent.map((line, index) => <li key={index} dir="auto">{line}</li>)}
        </ol>
      )}
      <Button kind="primary" size="large" onClick={dismiss}>
        Got it
      </Button>
    </Dialog>
  );
}
