import { Check, Share2 } from "lucide";
import { useState } from "preact/hooks";
import { address } from "../../net/api.ts";
import { useAnnounce } from "../announce.tsx";
import { Dialog } from "../frames/dialog.tsx";
import { useLink } from "../loading/link.ts";
import { Button, IconButton, type Look } from "./button.tsx";
import "./share.css";

type Outcome = "shared" | "copied" | "by hand";

/** Pass text on by the best means that this browser has. Plain http has neither of the first two. */
async function share(text: string): Promise<Outcome> {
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
    return "by hand";
  }
}

interface ShareButtonProps extends Pick<Look, "kind" | "size" | "wide"> {
  label: string;
  text: string;
  /** A page, relative to the home page, whose address goes on the last line. */
  path?: string | null;
  /** Show only the icon. */
  round?: boolean;
}

/** Opens the share sheet, or else copies, or else shows the text to be copied by hand. */
export function ShareButton({ label, text, path = null, round, ...look }: ShareButtonProps) {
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
    async onClick() {
      const result = await share(message);
      setOutcome(result);
      if (result === "copied") announce("Copied");
    },
  };
  return (
    <>
      {round && !copied
        ? <IconButton {...button} label={label} />
        : <Button {...button}>{copied ? "Copied" : label}</Button>}
      {outcome === "by hand" && (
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
