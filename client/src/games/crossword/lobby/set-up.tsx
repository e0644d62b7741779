import { SlidersHorizontal } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { TableSeat } from "../../../room/game.ts";
import { PackButton } from "../../../room/kit.ts";
import { Button, Dialog } from "../../../ui/kit.ts";

/** The host's button, and behind it a game's options and the word pack. */
export function SetUp({ seat, children }: { seat: TableSeat; children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button icon={SlidersHorizontal} onClick={() => setOpen(true)}>Set up</Button>
      {open && (
        <Dialog title="Set up the game" onClose={close}>
          {children}
          <PackButton seat={seat} />
          <Button kind="primary" wide onClick={close}>Done</Button>
        </Dialog>
      )}
    </>
  );
}
