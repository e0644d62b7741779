import { Undo2 } from "lucide";
import { useState } from "preact/hooks";
import { isHost, useAction } from "../../../room/kit.ts";
import { Button, Dialog, Refusal } from "../../../ui/kit.ts";
import type { CaseView } from "../protocol.ts";
import type { WobbleSeat } from "../seat.ts";
import { CaseCard } from "./case-card.tsx";
import { Experiences } from "./invitation.tsx";

/** The next case on a phone, where the host can say again how good the table is, or go back. */
export function OpenedCase({ seat, file }: { seat: WobbleSeat; file: CaseView }) {
  const view = seat.view.value;
  const plain = view.lobby?.presets.find(({ id }) => id === "house");
  const action = useAction(seat);
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  return (
    <>
      <CaseCard view={view} file={file}>
        {isHost(seat) && (
          <Button kind="quiet" size="small" onClick={() => setAsking(true)}>Change</Button>
        )}
      </CaseCard>
      {asking && isHost(seat) && (
        <Dialog title="How good is your table?" onClose={close}>
          <p class="soft">This sets your rank afresh. You keep the cases that you have solved.</p>
          <Experiences onChoose={async (command) => await action.send(command) && close()} />
          {plain && (
            <Button
              kind="quiet"
              icon={Undo2}
              onClick={() => action.send({ type: "options", options: { ...plain.options } })}
            >
              Go back to the house rules
            </Button>
          )}
          <Refusal problem={action.problem} />
        </Dialog>
      )}
    </>
  );
}
