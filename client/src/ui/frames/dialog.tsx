import { X } from "lucide";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "../controls/button.tsx";
import { InDialog } from "../keys/hardware-keys.ts";
import { useTapGuard } from "../controls/tap-guard.ts";
import { useLive } from "../live.ts";
import "./dialog.css";

interface DialogProps {
  title: ComponentChildren;
  /** Called for Escape, the close button and a tap outside. Without it there is no way out. */
  onClose?(): void;
  children: ComponentChildren;
}

/** A bottom sheet on a phone and a card on a laptop. Open while rendered; never in a replay. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const live = useLive();
  // All of it rises under the finger that opened it: keys, tiles and the backdrop too.
  const { ref: element, held, guarded } = useTapGuard<HTMLDialogElement>(
    typeof title === "string" ? title : "",
  );
  const pressedOutside = useRef(false);
  const pointed = useRef(false);
  const heading = useId();

  useLayoutEffect(() => {
    const dialog = element.current;
    const opener = document.activeElement;
    const openedByKey = opener?.matches(":focus-visible");
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("form input")?.focus();
    return () => {
      dialog?.close();
      // Closing gives the focus back. Unless the keys put it there, Enter is meant for the game.
      if (opener instanceof HTMLButtonElement && (!openedByKey || pointed.current)) opener.blur();
    };
  }, []);

  if (!live) return null;
  return (
    <dialog
      ref={element}
      class="dialog"
      aria-labelledby={heading}
      onPointerDownCapture={guarded()}
      onClickCapture={guarded()}
      // A browser lets a second Escape close a dialog, whatever its page says.
      onClose={({ currentTarget }) => currentTarget.isConnected && currentTarget.showModal()}
      onCancel={(event) => {
        event.preventDefault();
        onClose?.();
      }}
      // The press must begin outside too, or the tap that opened the dialog could close it.
      onPointerDown={(event) => {
        pressedOutside.current = event.target === element.current;
        pointed.current = true;
      }}
      onKeyDown={() => pointed.current = false}
      onClick={(event) => pressedOutside.current && event.target === element.current && onClose?.()}
    >
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        {onClose && <IconButton icon={X} label="Close" onClick={onClose} />}
      </div>
      <div
        class="dialog-body stack"
        tabIndex={0}
        role="group"
        aria-labelledby={heading}
        aria-disabled={held || undefined}
      >
        <InDialog.Provider value>{children}</InDialog.Provider>
      </div>
    </dialog>
  );
}

interface ConfirmProps {
  title: ComponentChildren;
  /** The label of the button that goes ahead: a verb, never "OK". */
  action: string;
  danger?: boolean;
  onConfirm(): void;
  /** Called whichever way the question is answered. */
  onClose(): void;
  children?: ComponentChildren;
}

export function Confirm({ title, action, danger, onConfirm, onClose, children }: ConfirmProps) {
  const confirm = () => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="soft">{children}</div>
      <div class="dialog-actions">
        <Button onClick={onClose}>Cancel</Button>
        <Button kind={danger ? "danger" : "primary"} onClick={confirm}>{action}</Button>
      </div>
    </Dialog>
  );
}
