/** The ways to the chooser from a lobby and from an ending. */

import { Dices, ThumbsUp } from "lucide";
import { useState } from "preact/hooks";
import { Button, type Look } from "../../ui/controls/button.tsx";
import { Dialog } from "../../ui/frames/dialog.tsx";
import { isHost, type TableSeat } from "../game.ts";
import { hasStandings, OwnPlace } from "../night/entrances.tsx";
import { Chooser } from "./chooser.tsx";
import "./next-game.css";
import { ownVote, Votes } from "./votes.tsx";

export function ChooserButton(
  { seat, ...look }: { seat: TableSeat } & Pick<Look, "size" | "kind">,
) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const hosting = isHost(seat);
  return (
    <>
      <Button {...look} icon={hosting ? Dices : ThumbsUp} onClick={() => setOpen(true)}>
        {hosting ? "Change game" : ownVote(seat) ? "Change vote" : "Vote"}
      </Button>
      {open && (
        <Dialog title="What shall we play?" onClose={close}>
          <Chooser seat={seat} onClose={close} />
        </Dialog>
      )}
    </>
  );
}

/** One quiet line over a lobby, which leaves Start as the thing to do. */
export function LobbyStrip({ seat }: { seat: TableSeat }) {
  const { votes, night } = seat.view.value;
  if (night.awards) return null;
  return (
    <div class="lobby-strip">
      {hasStandings(seat) && <OwnPlace seat={seat} />}
      {votes.length
        ? <Votes seat={seat} />
        : !hasStandings(seat) && <p class="soft">Fancy something else?</p>}
      <ChooserButton seat={seat} kind="quiet" size="small" />
    </div>
  );
}
