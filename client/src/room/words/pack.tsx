/** The room's word pack, as a lobby shows it. */

import { Package } from "lucide";
import { useState } from "preact/hooks";
import { Icon } from "../../ui/art/icon.tsx";
import { Button } from "../../ui/controls/button.tsx";
import type { TableSeat, TableView } from "../game.ts";
import { PackDialog } from "./lazy.ts";
import "./pack.css";

/** For the room's settings and a game's set-up, which are the host's. */
export function PackButton({ seat }: { seat: TableSeat }) {
  const [open, setOpen] = useState(false);
  const { pack } = seat.view.value;
  return (
    <>
      <Button icon={Package} wide onClick={() => setOpen(true)}>
        {pack
          ? (
            <span>
              Word pack: <bdi>{pack.name}</bdi>
            </span>
          )
          : "Choose a word pack"}
      </Button>
      {open && <PackDialog seat={seat} onClose={() => setOpen(false)} />}
    </>
  );
}

export function PackBadge({ view: { pack } }: { view: TableView }) {
  return pack && (
    <p class="pack-badge">
      <Icon of={Package} /> Word pack: <bdi>{pack.name}</bdi>
    </p>
  );
}
