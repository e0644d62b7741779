import { Button } from "../../ui/controls/button.tsx";
import { Refusal } from "../../ui/controls/refusal.tsx";
import { Dialog } from "../../ui/frames/dialog.tsx";
import { useAction } from "../action.ts";
import { useCatalogue } from "../catalogue.ts";
import type { TableSeat } from "../game.ts";

interface EndQuestionProps {
  seat: TableSeat;
  /** The game to go on to. Without one the room goes back to this game's lobby. */
  next?: string;
  /** Called if the game is to go on. Otherwise the question goes with the match. */
  onClose(): void;
}

/** Asks the host before a match is ended early. */
export function EndQuestion({ seat, next, onClose }: EndQuestionProps) {
  const catalogue = useCatalogue();
  const action = useAction(seat);

  async function end() {
    const { match } = seat.view.peek().moment;
    // Ending opens the next match, whose view may not have come yet.
    if (await action.send({ type: "end" }) && next) {
      action.send({ type: "switch", game: next, match: match + 1 });
    }
  }

  return (
    <Dialog title="End this game?" onClose={onClose}>
      <p class="soft">
        It stops for everyone, and nothing is scored.{" "}
        {next ? `You all move on to ${catalogue.title(next)}.` : "You all go back to the lobby."}
      </p>
      <Refusal problem={action.problem} />
      <div class="dialog-actions">
        <Button onClick={onClose}>Keep playing</Button>
        <Button kind="danger" disabled={action.busy} onClick={end}>
          {next ? "End and switch" : "End the game"}
        </Button>
      </div>
    </Dialog>
  );
}
