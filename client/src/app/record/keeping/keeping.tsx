/** What a player can do with their record: save it, move it, get it back, or erase it. */

import { Download, KeyRound, Smartphone, Trash2 } from "lucide";
import { useState } from "preact/hooks";
import { address } from "../../../net/api.ts";

import { deviceSecret } from "../../../net/device.ts";
import { NameField, playerName } from "../../../room/entering/name-field.tsx";
import { Handover } from "../../../ui/controls/handover.tsx";
import { Button, Confirm, Dialog, Refusal } from "../../../ui/kit.ts";
import { saveFile } from "../../../ui/browser/save-file.ts";
import { claimName, eraseRecord, fetchWholeRecord } from "../api.ts";
import { ClaimDialog } from "./claim.tsx";
import { useRequest } from "../../../ui/loading/requesting.ts";

/** The rest of the path of the page that follows an erasure. */
export const ERASED = "erased";

export function Keeping({ empty }: { empty: boolean }) {
  const [open, setOpen] = useState<"move" | "recover" | "erase" | null>(null);
  const close = () => setOpen(null);
  const request = useRequest();
  const download = () =>
    request.run(fetchWholeRecord(), (record) => {
      const text = JSON.stringify(record, null, 2);
      saveFile("word-parlour-record.json", new Blob([text], { type: "application/json" }));
    });
  const erase = () =>
    request.run(eraseRecord(), () => {
      // A fresh page, so that nothing in this one's memory writes the old record back.
      location.replace(address(`record/${ERASED}`));
    });

  return (
    <section class="stack record-keeping">
      <h2>Yours alone</h2>
      <p class="soft">There is no account. Only this device can open its record.</p>
      <div class="record-actions">
        {!empty && (
          <>
            <Button icon={Download} disabled={request.busy} onClick={download}>Download</Button>
            <Button icon={Smartphone} onClick={() => setOpen("move")}>
              Move your record
            </Button>
          </>
        )}
        <Button kind="quiet" icon={KeyRound} onClick={() => setOpen("recover")}>
          Lost a record?
        </Button>
        {!empty && (
          <Button kind="quiet" icon={Trash2} onClick={() => setOpen("erase")}>Erase</Button>
        )}
      </div>
      <Refusal problem={request.problem} />
      {open === "move" && (
        <Dialog title="Move your record" onClose={close}>
          <Handover
            what="record"
            path={`daily/move#${deviceSecret()}`}
            note="It gets your name, streaks and unfinished puzzles, and the two are then one player."
            warning="Keep it to yourself: whoever has it can play as you, and see or erase your record."
          />
        </Dialog>
      )}
      {open === "recover" && <Recovery onClose={close} />}
      {open === "erase" && (
        <Confirm
          title="Erase your record?"
          action="Erase it"
          danger
          onConfirm={erase}
          onClose={close}
        >
          <div class="stack">
            <p>
              Your streaks, bests and leaderboard places go for good, with your name for the dailies
              and everything that you played alone.
            </p>
            <p>
              A game that you shared stays for the other players, under the name that you used, but
              nothing ties it to this device any more.
            </p>
          </div>
        </Confirm>
      )}
    </section>
  );
}

function Recovery({ onClose }: { onClose(): void }) {
  const [name, setName] = useState(playerName.peek());
  const [asked, setAsked] = useState(false);
  const request = useRequest();
  if (asked) return <ClaimDialog name={name} onClose={onClose} />;
  return (
    <Dialog title="Lost a record?" onClose={onClose}>
      <form
        class="join-form"
        onSubmit={(event) => {
          event.preventDefault();
          // Asked here first, so that a wrong name can be put right where it was typed.
          request.run(claimName(name), () => setAsked(true));
        }}
      >
        <NameField
          label="Your name in the dailies"
          name={name}
          onChange={setName}
          readOnly={request.busy}
        />
        <Refusal problem={request.problem} />
        <Button type="submit" kind="primary">That’s me</Button>
      </form>
    </Dialog>
  );
}
