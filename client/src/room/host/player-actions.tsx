/** What the host can do with one person in the list. */

import { Crown, Pencil, UserX } from "lucide";
import { useState } from "preact/hooks";
import type { PlayerView, RoomCommand } from "../../net/protocol.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Menu } from "../../ui/controls/menu.tsx";
import { Refusal } from "../../ui/controls/refusal.tsx";
import { Dialog } from "../../ui/frames/dialog.tsx";
import { useAction } from "../action.ts";
import { NameField } from "../entering/name-field.tsx";
import type { TableSeat } from "../game.ts";

interface PlayerActionsProps {
  seat: TableSeat;
  player: PlayerView;
  onClose(): void;
}

export function PlayerActions({ seat, player, onClose }: PlayerActionsProps) {
  const view = seat.view.value;
  const action = useAction(seat);
  const [page, setPage] = useState<"rename" | "remove" | null>(null);
  const [typed, setTyped] = useState(player.name);
  const send = async (command: RoomCommand) => await action.send(command) && onClose();
  const name = <bdi>{player.name}</bdi>;
  const other = player.id !== seat.me;
  const cancel = <Button onClick={onClose}>Cancel</Button>;

  function rename(event: Event) {
    event.preventDefault();
    send({ type: "rename", player: player.id, name: typed });
  }

  switch (page) {
    case "rename":
      return (
        <Dialog key={page} title={<>Rename {name}</>} onClose={onClose}>
          <form class="join-form" onSubmit={rename}>
            <NameField label="New name" name={typed} onChange={setTyped} readOnly={action.busy} />
            <Refusal problem={action.problem} />
            <div class="dialog-actions">
              {cancel}
              <Button type="submit" kind="primary" disabled={action.busy}>Rename</Button>
            </div>
          </form>
        </Dialog>
      );
    case "remove":
      return (
        <Dialog key={page} title={<>Remove {name}?</>} onClose={onClose}>
          <p class="soft">
            They lose their seat. {view.locked
              ? "The room is locked, so they can’t join again."
              : "Lock the room as well to stop them from joining again."}
          </p>
          <Refusal problem={action.problem} />
          <div class="dialog-actions">
            {cancel}
            <Button kind="danger" onClick={() => send({ type: "remove", player: player.id })}>
              Remove
            </Button>
          </div>
        </Dialog>
      );
  }
  return (
    <Dialog title={name} onClose={onClose}>
      <Menu
        onChosen={action.clear}
        items={[
          other && player.connected && {
            icon: Crown,
            label: view.absent_host ? "Let them stand in" : "Make host",
            hint: view.absent_host ? "Until the host is back" : "They run the room in your place",
            onSelect: () => send({ type: "make_host", player: player.id }),
          },
          { icon: Pencil, label: "Rename", onSelect: () => setPage("rename") },
          other &&
          { icon: UserX, label: "Remove", danger: true, onSelect: () => setPage("remove") },
        ]}
      />
      <Refusal problem={action.problem} />
    </Dialog>
  );
}
