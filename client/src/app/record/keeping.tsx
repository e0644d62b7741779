/** What a player can do with their record: save it, move it, get it back, or erase it. */

import { Download, KeyRound, Smartphone, Trash2 } from "lucide";
import { useState } from "preact/hooks";
import { address } from "../../net/api.ts";
import { MoveDialog } from "../../room/daily/move-dialog.tsx";
import { NameField, playerName } from "../../room/entering/name-field.tsx";
import { Button, Confirm, Dialog, Refusal } from "../../ui/kit.ts";
import { saveFile } from "../../ui/browser/save-file.ts";
import { eraseRecord, fetchWholeRecord } from "./api.ts";
import { ClaimDialog } from "./claim.tsx";
import { useRequest } from "../../ui/loading/requesting.ts";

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
              Move to another device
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
      {open === "move" && <MoveDialog onClose={close} />}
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
  if (asked) return <ClaimDialog name={name} onClose={onClose} />;
  return (
    <Dialog title="Lost a record?" onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          setAsked(true);
        }}
      >
        <NameField
          label="Your name in the dailies"
          name={name}
          onChange={setName}
          readOnly={false}
          eager
        />
        <Button type="submit" kind="primary">That’s me</Button>
      </form>
    </Dialog>
  );
}
