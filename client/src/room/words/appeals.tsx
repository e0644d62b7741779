/** Where an appeal begins, beside a refused word, and where it reaches the host. */

import { Check, Gavel } from "lucide";
import { useState } from "preact/hooks";
import type { Problem } from "../../net/protocol.ts";
import { Icon } from "../../ui/art/icon.tsx";
import { Button } from "../../ui/controls/button.tsx";
import { Refusal } from "../../ui/controls/refusal.tsx";
import { isHost, type TableSeat } from "../game.ts";
import "./appeals.css";
import { AppealQuestion, Hearing } from "./lazy.ts";
import { outcome, waitingAppeals, type WordProps } from "./rulings.ts";

/** Asks the host about a refused word, or for the host allows it. Then it says how that went. */
export function AppealButton({ seat, word }: WordProps) {
  const [asking, setAsking] = useState(false);
  const allowed = outcome({ seat, word });
  if (!seat.live || seat.view.value.host === null || allowed) return null;
  if (allowed !== undefined) {
    return (
      <span class="appeal-news" role="status">{allowed === null ? "Appealed" : "Turned down"}</span>
    );
  }
  return (
    <>
      <Button class="appeal" size="small" icon={Gavel} means={word} onClick={() => setAsking(true)}>
        {isHost(seat) ? "Allow it" : "Appeal"}
      </Button>
      {asking && <AppealQuestion seat={seat} word={word} onClose={() => setAsking(false)} />}
    </>
  );
}

/** Any refusal of a move. If it was the dictionary's, the word can be appealed. */
export function MoveRefusal(
  { seat, problem }: { seat: TableSeat; problem: Partial<Problem> & { message: string } },
) {
  const word = problem.code === "not_a_word" && problem.message.split(" ")[0];
  if (!word || seat.view.value.solo) return <Refusal problem={problem} />;
  if (outcome({ seat, word })) {
    return (
      <p class="appeal-won" role="status">
        <Icon of={Check} /> {word} is allowed. Send it again!
      </p>
    );
  }
  return (
    <div class="appealable">
      <Refusal problem={problem} />
      <AppealButton seat={seat} word={word} />
    </div>
  );
}

/** Puts each new appeal to the host. One that is put off waits in the menu. */
export function Appeals({ seat }: { seat: TableSeat }) {
  const [putOff, setPutOff] = useState<string[]>([]);
  const words = waitingAppeals(seat).map(({ word }) => word);
  if (words.every((word) => putOff.includes(word))) return null;
  return <Hearing seat={seat} onClose={() => setPutOff(words)} />;
}
