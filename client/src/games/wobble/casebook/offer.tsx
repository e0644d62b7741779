import { ANY_TURN } from "../../../net/seat.ts";
import { isHost, useAction } from "../../../room/kit.ts";
import { Button, Refusal } from "../../../ui/kit.ts";
import type { OpenCasebook } from "../protocol.ts";
import { nameOf, type WobbleSeat } from "../seat.ts";
import "./offer.css";
import { resumption } from "./resuming.ts";

/** A table that has just won in a few rounds is past being a beginner. */
const FIRST_VISIT: OpenCasebook = { type: "casebook", experience: "regulars" };

/** For the ending of a game that was too easy: one tap deals again, in the Casebook. */
export function CasebookOffer({ seat }: { seat: WobbleSeat }) {
  const view = seat.view.value;
  const action = useAction(seat);
  if (!view.too_easy || !seat.live) return null;

  async function accept() {
    const opening = resumption(seat)?.command ?? FIRST_VISIT;
    if (!await action.send({ type: "again" })) return;
    await action.send({ ...opening, ...ANY_TURN, match: view.moment.match + 1 });
  }

  return (
    <aside class="w-offer" aria-label="The Casebook">
      <p>
        <strong>Too easy?</strong> Meet a real villain.
        {!isHost(seat) && view.host && ` Ask ${nameOf(view, view.host)} for the Casebook.`}
      </p>
      {isHost(seat) && (
        <Button size="small" disabled={action.busy} onClick={accept}>
          Open the Casebook
        </Button>
      )}
      <Refusal problem={action.problem} />
    </aside>
  );
}
