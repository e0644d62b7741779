/** Choosing a word list, and looking over what was read before it is used. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Refused } from "../../net/api.ts";
import { FileButton } from "../../ui/controls/file-button.tsx";
import { Button, Dialog, Refusal } from "../../ui/kit.ts";
import { useRequest } from "../../ui/loading/requesting.ts";
import { dictionary } from "./api.ts";
import type { Dictionary, ListPreview } from "./protocol.ts";

const MOST_MIB = 64;

interface ImportingProps {
  onDone(changed: Dictionary): void;
  /** Other buttons for the same row. */
  children: ComponentChildren;
}

export function Importing({ onDone, children }: ImportingProps) {
  const [read, setRead] = useState<{ file: File; preview: ListPreview } | null>(null);
  const request = useRequest();

  function preview(file: File) {
    // A browser that is refused halfway through an upload reports only a lost connection.
    const tooLarge = new Refused("too_large", `A word list may be at most ${MOST_MIB} MB.`);
    request.run(
      file.size > MOST_MIB * 2 ** 20 ? Promise.reject(tooLarge) : dictionary.preview(file),
      (preview) => setRead({ file, preview }),
    );
  }

  function use(file: File) {
    setRead(null);
    request.run(dictionary.use(file), onDone);
  }

  return (
    <>
      <div class="console-actions">
        <FileButton disabled={request.busy} onChoose={preview}>
          {request.busy ? "Reading…" : "Import a dictionary"}
        </FileButton>
        {children}
      </div>
      <Refusal problem={request.problem} />
      {read && (
        <Preview
          {...read.preview}
          onUse={() => use(read.file)}
          onClose={() => setRead(null)}
        />
      )}
    </>
  );
}

function Preview({ onUse, onClose, ...list }: ListPreview & { onUse(): void; onClose(): void }) {
  return (
    <Dialog title={`Words read: ${list.words.toLocaleString("en")}`} onClose={onClose}>
      {list.warnings.map((message) => <Refusal key={message} problem={{ message }} />)}
      <p class="soft">Among them: {list.sample.join(", ")}</p>
      {list.skipped > 0 && (
        <p class="soft console-skipped">
          Lines skipped: {list.skipped.toLocaleString("en")}, such as{" "}
          {list.skipped_examples.join("; ")}
        </p>
      )}
      <div class="dialog-actions">
        <Button onClick={onClose}>Cancel</Button>
        <Button kind="primary" onClick={onUse}>Use this list</Button>
      </div>
    </Dialog>
  );
}
