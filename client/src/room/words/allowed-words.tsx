import { X } from "lucide";
import { Button } from "../../ui/controls/button.tsx";
import { Refusal } from "../../ui/controls/refusal.tsx";
import { Dialog } from "../../ui/frames/dialog.tsx";
import { useAction } from "../action.ts";
import type { TableSeat } from "../game.ts";
import { ownWords } from "./rulings.ts";
import { WaitingAppeals } from "./hearing.tsx";

/** The host's rulings: those still to make, and those that can be taken back. */
export function AllowedWords({ seat, onClose }: { seat: TableSeat; onClose(): void }) {
  const action = useAction(seat);
  const words = ownWords(seat).allowed_words;
  return (
    <Dialog title="Appeals" onClose={onClose}>
      <WaitingAppeals seat={seat} />
      <p class="soft">
        {words.length
          ? "These count in this room. Tap one to take it back."
          : "No word has been allowed."}
      </p>
      <div class="word-chips">
        {words.map((word) => (
          <Button
            key={word}
            size="small"
            icon={X}
            aria-label={`Take back ${word}`}
            onClick={() => action.send({ type: "allow_word", word, allowed: false })}
          >
            {word}
          </Button>
        ))}
      </div>
      <Refusal problem={action.problem} />
    </Dialog>
  );
}
