import { Check, Share2 } from "lucide";
import { useState } from "preact/hooks";
import { address } from "../../net/api.ts";
import { useAnnounce } from "../announce.tsx";
import { Dialog } from "../frames/dialog.tsx";
import { useLink } from "../loading/link.ts";
import { Button, IconButton, type Look } from "./button.tsx";
import { Refusal } from "./refusal.tsx";
import "./share.css";

type Outcome = "shared" | "copied" | "by hand";

/** Pass text on by the best means that this browser has. Plain http has neither of the first two. */
async function share(text: string, button: HTMLElement): Promise<Outcome> {
  try {
    await navigator.share({ text });
    return "shared";
  } catch (error) {
    if ((error as Error).name === "AbortError") return "shared";
  }
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return copyUnseen(text, button);
  }
}

/** Copy by the old command, which works on plain http, from a box that is never drawn. */
function copyUnseen(text: string, button: HTMLElement): Outcome {
  const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  box.className = "visually-hidden";
  // Beside the button, since all that is outside an open dialog is inert.
  button.after(box);
  box.select();
  box.setSelectionRange(0, text.length); // iOS selects nothing without this.
  const copied = document.execCommand("copy");
  box.remove();
  button.focus();
  return copied ? "copied" : "by hand";
}

const CANNOT_COPY = { message: "This browser can’t copy the link while the code is hidden." };

interface ShareButtonProps extends Pick<Look, "kind"> {
  label: string;
  text: string;
  /** A page, relative to the home page, whose address goes on the last line. */
  path?: string | null;
  /** Show only the icon. */
  round?: boolean;
  /** The link holds a hidden code, and must never be put on the screen. */
  unseen?: boolean;
}

/** Opens the share sheet, or else copies, or else shows the text to be copied by hand. */
export function ShareButton(
  { label, text, path = null, round, unseen, ...look }: ShareButtonProps,
) {
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const announce = useAnnounce();
  // Fetched beforehand, since browsers share and copy only in the instant of a tap.
  const link = useLink(path);
  const message = path ? `${text}\n${link?.url ?? address(path)}` : text;
  const copied = outcome === "copied";
  const button = {
    ...look,
    icon: copied ? Check : Share2,
    onBlur: () => copied && setOutcome(null),
    async onClick({ currentTarget }: { currentTarget: HTMLElement }) {
      const result = await share(message, currentTarget);
      setOutcome(result);
      if (result === "copied") announce("Copied");
    },
  };
  return (
    <>
      {round && !copied
        ? <IconButton {...button} label={label} />
        : <Button {...button}>{copied ? "Copied" : label}</Button>}
      {outcome === "by hand" && unseen && <Refusal problem={CANNOT_COPY} />}
      {outcome === "by hand" && !unseen && (
        <Dialog title={label} onClose={() => setOutcome(null)}>
          <p class="soft">
            This browser won’t let the page copy for you. Select the text and copy it.
          </p>
          <textarea
            class="field share-text"
            aria-label="Text to share"
            readOnly
            autofocus
            rows={Math.min(12, message.split("\n").length + 2)}
            value={message}
            onFocus={({ currentTarget }) => currentTarget.setSelectionRange(0, message.length)}
          />
        </Dialog>
      )}
    </>
  );
}
