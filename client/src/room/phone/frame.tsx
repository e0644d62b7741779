import { CircleQuestionMark, Ellipsis } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Avatar, PlayerName, playerStyle } from "../../ui/art/avatar.tsx";
import { classes } from "../../ui/classes.ts";
import { IconButton } from "../../ui/controls/button.tsx";
import { Segmented } from "../../ui/controls/options.tsx";
import { Dialog } from "../../ui/frames/dialog.tsx";
import { onDemand } from "../../ui/loading/on-demand.tsx";
import { DemonstrationStrip, Rerun } from "../demonstration/lazy.ts";
import { watched } from "../demonstration/watching.ts";
import { members, type TableSeat, useGame } from "../game.ts";
import { LobbyStrip } from "../next/next-game.tsx";
import { Paused } from "../table/paused.tsx";
import { PackBadge } from "../words/pack.tsx";
import "./frame.css";
import type { RoomMenuProps } from "./room-menu.tsx";
import { WaysToPlay, type WaysToPlayProps } from "./ways-to-play.tsx";

const RoomMenu = onDemand(async () => (await import("./room-menu.tsx")).RoomMenu);

interface PhoneFrameProps extends RoomMenuProps {
  /** A few words for the top bar. The game's name if left out. */
  title?: ComponentChildren;
  /** Something small for the top bar, such as a score or a clock. */
  status?: ComponentChildren;
  children: ComponentChildren;
}

/**
 * A player's whole screen: a top bar over a column that fills the rest.
 *
 * The frame is a size container named `phone`. The column scrolls if it must, as in a lobby.
 */
export function PhoneFrame({ title, status, children, ...room }: PhoneFrameProps) {
  const game = useGame();
  const { live } = room.seat;
  const [open, setOpen] = useState<"help" | "menu" | null>(null);
  const close = () => setOpen(null);
  const me = members(room.seat.view.value).find(({ id }) => id === room.seat.me);
  const hasMenu = !room.solo || room.settings || room.menu?.some(Boolean);
  const paused = room.seat.view.value.paused_at !== null;
  // The game does not wait for the menu, and the menu still opens if the network goes.
  useEffect(() => void (live && RoomMenu.fetch().catch(() => {})), [live]);
  const Body = live ? "main" : "div";
  return (
    <div class="phone">
      <header class="phone-bar">
        {me && <Avatar player={me} />}
        <h1 class="phone-title">{title ?? game.title}</h1>
        {status}
        {!live && me && (
          <span class="phone-owner" style={playerStyle(me)}>
            <PlayerName player={me} />
          </span>
        )}
        {live && (
          <span class="phone-buttons">
            <IconButton
              icon={CircleQuestionMark}
              label="How to play"
              onClick={() => setOpen("help")}
            />
            {hasMenu && <IconButton icon={Ellipsis} label="Menu" onClick={() => setOpen("menu")} />}
          </span>
        )}
      </header>
      <Body class={classes("phone-body", paused && "behind-pause")}>
        {live && !room.solo && <Strips seat={room.seat} />}
        {children}
      </Body>
      {paused && <Paused seat={room.seat} />}
      {open === "help" && <Help table={room.solo ? null : room.seat} onClose={close} />}
      {open === "menu" && <RoomMenu {...room} onClose={close} />}
    </div>
  );
}

function Strips({ seat }: { seat: TableSeat }) {
  const view = seat.view.value;
  if (view.phase !== "lobby" || watched(view)) return null;
  return (
    <>
      {view.demonstration && <DemonstrationStrip seat={seat} running={view.demonstration} />}
      <LobbyStrip seat={seat} />
      <PackBadge view={view} />
    </>
  );
}

const HELP_PAGES = [
  { value: "rerun", label: "Show me" },
  { value: "rules", label: "Rules" },
  { value: "ways", label: "Ways to play" },
];

function Help(props: WaysToPlayProps) {
  const { Rules, demonstration } = useGame();
  const pages = HELP_PAGES.filter(({ value }) =>
    value !== "rerun" || (demonstration && props.table)
  );
  const [page, setPage] = useState("rules");
  return (
    <Dialog title="How to play" onClose={props.onClose}>
      <Segmented bare label="Help" options={pages} value={page} onChange={setPage} />
      <div class="help-page stack">
        {page === "rules" && <Rules />}
        {page === "rerun" && <Rerun seat={props.table!} />}
        {page === "ways" && <WaysToPlay {...props} />}
      </div>
    </Dialog>
  );
}
