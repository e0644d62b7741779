/** The ways into a room: its code, its address and a QR code. */

import { EyeOff, Lock, WifiOff } from "lucide";
import { Icon } from "../../ui/art/icon.tsx";
import { Qr } from "../../ui/art/qr.tsx";
import { TileWord } from "../../ui/art/tile.tsx";
import { spoken, useLink } from "../../ui/loading/link.ts";
import type { TableSeat, TableView } from "../game.ts";
import "./join-panel.css";

function closure(view: TableView) {
  if (view.code_hidden) return { icon: EyeOff, text: "The code is hidden" };
  return view.locked ? { icon: Lock, text: "The room is locked" } : null;
}

/** For a lobby. `compact` puts a smaller QR code beside the words, to suit a phone. */
export function JoinPanel({ seat, compact }: { seat: TableSeat; compact?: boolean }) {
  const view = seat.view.value;
  const link = useLink(view.code_hidden ? null : `join/${view.code}`);
  const closed = closure(view);
  const shape = compact ? "join-panel join-panel-compact" : "join-panel";

  if (closed) {
    return (
      <div class={`${shape} join-panel-closed`}>
        <Icon of={closed.icon} />
        <p>
          <strong>{closed.text}</strong>
          <br />Ask the host to let you in.
        </p>
      </div>
    );
  }
  return (
    <div class={shape} style={{ "--letters": view.code.length }}>
      {seat.live && link?.qr !== null && <Qr code={link?.qr} label="QR code to join this room" />}
      <div class="join-panel-words">
        {link?.home === null
          ? (
            <p class="soft">
              <Icon of={WifiOff} /> Phones can’t reach this computer. Connect it to their network.
            </p>
          )
          : link && (
            <p class="soft">
              Scan, or go to <strong class="join-address">{spoken(link.home)}</strong> and enter
            </p>
          )}
        <span class="join-code">
          <TileWord word={view.code} />
        </span>
      </div>
    </div>
  );
}

/** The address and the code on one line, as in a corner of the shared screen for latecomers. */
export function JoinBadge({ seat }: { seat: TableSeat }) {
  const view = seat.view.value;
  const link = useLink(view.code_hidden ? null : `join/${view.code}`);
  const closed = closure(view);
  if (closed) {
    return (
      <p class="join-badge">
        <Icon of={closed.icon} />
        {closed.text}
      </p>
    );
  }
  return (
    <p class="join-badge">
      <span>
        {link?.home
          ? (
            <>
              Join at <strong>{spoken(link.home)}</strong>
            </>
          )
          : "Room"}
      </span>
      <span class="join-code">
        <TileWord word={view.code} />
      </span>
    </p>
  );
}
