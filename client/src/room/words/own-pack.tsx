/** A host's own word pack: pasting or choosing a list, and looking over what was read. */

import { signal } from "@preact/signals";
import { useId, useState } from "preact/hooks";
import { Refused } from "../../net/api.ts";
import type { PackPreview } from "../../net/protocol.ts";
import { Button } from "../../ui/controls/button.tsx";
import { FileButton } from "../../ui/controls/file-button.tsx";
import { Refusal } from "../../ui/controls/refusal.tsx";
import { Dialog } from "../../ui/frames/dialog.tsx";
import { count } from "../../ui/wording.ts";
import { choosePack, MOST_BYTES, previewPack } from "./pack-routes.ts";
import { PackReport } from "./pack-report.tsx";
import { useRequest } from "../../ui/loading/requesting.ts";

/** These outlast the dialog, so that a stray tap outside it loses no typing. */
const typed = signal("");
const packName = signal("");

export function OwnPack({ code, onClose }: { code: string; onClose(): void }) {
  const [preview, setPreview] = useState<PackPreview | null>(null);
  const request = useRequest();

  const id = useId();

  function read(list: Blob) {
    const tooLarge = new Refused(
      "too_large",
      "That is too large: a word pack may be at most 1 MB.",
    );
    request.run(
      list.size > MOST_BYTES ? Promise.reject(tooLarge) : previewPack(code, list),
      setPreview,
    );
  }

  function edit({ words }: PackPreview) {
    typed.value ||= words.join("\n");
    request.clear();
    setPreview(null);
  }

  if (preview) {
    const use = () => request.run(choosePack(code, packName.value, preview.words), onClose);
    return (
      <Dialog key="preview" title={`${count(preview.words.length, "word")} read`} onClose={onClose}>
        <label class="pack-label" for={id}>Call it</label>
        <input
          id={id}
          class="field"
          dir="auto"
          placeholder="Our words"
          maxLength={20}
          value={packName.value}
          onInput={(event) =>
            packName.value = event.currentTarget.value}
        />
        <PackReport preview={preview} />
        <Refusal
          problem={request.problem ?? (preview.problem ? { message: preview.problem } : null)}
        />
        <div class="dialog-actions pack-actions">
          <Button
            onClick={() =>
              edit(preview)}
          >
            Edit
          </Button>
          <Button kind="primary" disabled={request.busy || !!preview.problem} onClick={use}>
            Use this pack
          </Button>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog key="entry" title="Your own words" onClose={onClose}>
      <label class="soft" for={id}>
        Five words or more, one a line or with commas between. Names are welcome.
      </label>
      <textarea
        id={id}
        class="field pack-entry"
        rows={7}
        placeholder="because, necessary, Uncle Bob…"
        autocapitalize="off"
        value={typed.value}
        onInput={(event) => typed.value = event.currentTarget.value}
      />

      <Refusal problem={request.problem} />
      <div class="dialog-actions">
        <FileButton disabled={request.busy} onChoose={read}>
          From a file
        </FileButton>
        <Button
          kind="primary"
          disabled={request.busy || !typed.value.trim()}
          onClick={() => read(new Blob([typed.value]))}
        >
          Preview
        </Button>
      </div>
    </Dialog>
  );
}
