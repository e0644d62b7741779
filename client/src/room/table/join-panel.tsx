/** The ways into a room: its code, its address and a QR code. A lock leaves them for its players. */

import { EyeOff, Lock, WifiOff } from "lucide";
import { useState } from "preact/hooks";
import { Icon } from "../../ui/art/icon.tsx";
import { Qr } from "../../ui/art/qr.tsx";
import { TileWord } from "../../ui/art/tile.tsx";
import { classes } from "../../ui/classes.ts";
import { Tappable } from "../../ui/controls/tappable.tsx";
import { spoken, useLink } from "../../ui/loading/link.ts";
import { onDemand } from "../../ui/loading/on-demand.tsx";
import type { TableSeat } from "../game.ts";
import { hiddenAdvice, lockAdvice } from "./closure.ts";
import "./join-panel.css";

interface JoinPanelProps {
  seat: TableSeat;
  /** Put a smaller QR code beside the words, to suit a phone. */
  compact?: boolean;
  /** On the shared screen, it offers help with the network. */
  shared?: boolean;
}

export function JoinPanel({ seat, compact, shared }: JoinPanelProps) {
  const view = seat.view.value;
  const link = useLink(view.code_hidden ? null : `join/${view.code}`);
  const shape = classes("join-panel", compact && "join-panel-compact");
  const lock = view.locked && (
    <p class="join-lock">
      <strong>
        <Icon of={Lock} /> The room is locked
      </strong>
      {lockAdvice(view, seat.me)}
    </p>
  );

  if (view.code_hidden) {
    return (
      <div class={`${shape} join-panel-closed`}>
        <Icon of={EyeOff} />
        <p>
          <strong>The code is hidden</strong>
          <br />
          {hiddenAdvice(view, seat.me)}
        </p>
        {lock}
      </div>
    );
  }
  return (
    <div
      class={classes(shape, lock && "join-panel-locked")}
      style={{ "--letters": view.code.length }}
    >
      {lock}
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
              {view.locked ? "To rejoin, scan or go to" : "Scan, or go to"}{" "}
              <strong class="join-address">{spoken(link.home)}</strong> and enter
            </p>
          )}
        <span class="join-code">
          <TileWord word={view.code} />
        </span>
      </div>
      {seat.live && shared && <Trouble code={view.code} />}
    </div>
  );
}

const ConnectionHelp = onDemand(async () => (await import("./connection-help.tsx")).ConnectionHelp);

function Trouble({ code }: { code: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Tappable class="join-trouble" onClick={() => setOpen(true)}>Phones cannot connect?</Tappable>
      {open && <ConnectionHelp code={code} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The address and the code on one line, as in a corner of the shared screen for latecomers. */
export function JoinBadge({ seat }: { seat: TableSeat }) {
  const view = seat.view.value;
  const link = useLink(view.code_hidden ? null : `join/${view.code}`);
  if (view.code_hidden) {
    return (
      <p class="join-badge">
        <Icon of={EyeOff} />
        The code is hidden
      </p>
    );
  }
  return (
    <p class="join-badge">
      <span>
        {view.locked && (
          <>
            <Icon of={Lock} /> Locked.{" "}
          </>
        )}
        {link?.home
          ? (
            <>
              {view.locked ? "Rejoin" : "Join"} at <strong>{spoken(link.home)}</strong>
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
