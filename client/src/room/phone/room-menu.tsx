/** The ⋯ menu: a game's own items, then what can be done with any room. */

import {
  Flag,
  Gavel,
  LogIn,
  LogOut,
  Medal,
  PartyPopper,
  Pause,
  Play,
  Settings,
  Smartphone,
  Trophy,
  Tv,
  UserPlus,
  Users,
} from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { RoomCommand } from "../../net/protocol.ts";
import { LinkButton } from "../../ui/controls/button.tsx";
import { Menu, type MenuItem } from "../../ui/controls/menu.tsx";
import { Refusal } from "../../ui/controls/refusal.tsx";
import { ShareButton } from "../../ui/controls/share.tsx";
import { Confirm, Dialog } from "../../ui/frames/dialog.tsx";
import { spoken, useLink } from "../../ui/loading/link.ts";
import { navigate } from "../../ui/browser/router.ts";
import { useAction } from "../action.ts";
import { isHost, nameOf, type TableSeat } from "../game.ts";
import { RoomSettings } from "../host/settings.tsx";
import { EndQuestion } from "../next/end-question.tsx";
import { hasStandings, StandingsDialog } from "../night/entrances.tsx";
import { MoveDialog } from "../seat/move-dialog.tsx";
import { sittingChoice } from "../seat/sitting-out.ts";
import { JoinPanel } from "../table/join-panel.tsx";
import { PlayerList } from "../table/player-list.tsx";
import { ownWords, waitingAppeals } from "../words/rulings.ts";
import { AllowedWords } from "../words/lazy.ts";

export interface RoomMenuProps {
  seat: TableSeat;
  /** The game's own items. False and null are skipped. */
  menu?: readonly (MenuItem | false | null)[];
  /** Switches for this phone, shown at the top of the menu. */
  settings?: ComponentChildren;
  /** For a game with one player and no table: the menu has only the game's own items. */
  solo?: boolean;
}

export function RoomMenu(
  { seat, menu = [], settings, solo, onClose }: RoomMenuProps & { onClose(): void },
) {
  const view = seat.view.value;
  const action = useAction(seat);
  const [page, setPage] = useState<
    | "players"
    | "standings"
    | "invite"
    | "screen"
    | "move"
    | "settings"
    | "appeals"
    | "end"
    | "leave"
    | null
  >(null);
  const hosting = isHost(seat);
  const sitting = sittingChoice(seat);
  const paused = view.paused_at !== null;
  const sends = (command: RoomCommand) => async () => await action.send(command) && onClose();

  switch (page) {
    case "players":
      return (
        <Dialog key={page} title="Players" onClose={onClose}>
          <PlayerList seat={seat} />
        </Dialog>
      );
    case "standings":
      return <StandingsDialog seat={seat} onClose={onClose} />;
    case "invite":
      return (
        <Dialog key={page} title="Invite friends" onClose={onClose}>
          <JoinPanel seat={seat} />
          <ShareButton
            label="Send the link"
            text="Join my game in Word Parlour:"
            path={`join/${view.code}`}
            unseen={view.code_hidden}
          />
        </Dialog>
      );
    case "screen":
      return <SharedScreenHelp seat={seat} onClose={onClose} />;
    case "move":
      return <MoveDialog seat={seat} onClose={onClose} />;
    case "settings":
      if (hosting) return <RoomSettings seat={seat} onClose={onClose} />;
      break;
    case "appeals":
      return <AllowedWords seat={seat} onClose={onClose} />;
    case "end":
      // The game may come to its own end while the question is up.
      if (view.phase === "playing") return <EndQuestion seat={seat} onClose={onClose} />;
      break;
    case "leave":
      return (
        <Confirm
          title="Leave the room?"
          action="Leave"
          danger
          onConfirm={() => seat.send({ type: "leave" })}
          onClose={onClose}
        >
          You give up your seat{view.locked && ", and can’t come back until the room is unlocked"}.
          To take a break and keep your seat, just close this page.
        </Confirm>
      );
  }

  const roomItems: (MenuItem | false | null)[] = [
    seat.me === null &&
    { icon: LogIn, label: "Join the game", onSelect: () => navigate(`join/${view.code}`) },
    hosting && view.phase === "playing" && {
      icon: paused ? Play : Pause,
      label: paused ? "Resume the game" : "Pause the game",
      onSelect: sends({ type: "pause", paused: !paused }),
    },
    hasStandings(seat) &&
    { icon: Trophy, label: "Tonight’s standings", onSelect: () => setPage("standings") },
    hosting && hasStandings(seat) && view.phase !== "playing" && {
      icon: PartyPopper,
      label: "Finish the night",
      hint: "Show the podium and the awards",
      onSelect: sends({ type: "finish_night" }),
    },
    { icon: Users, label: "Players", onSelect: () => setPage("players") },
    hosting && {
      icon: Settings,
      label: "Room settings",
      hint: "The lock, family mode, word packs",
      onSelect: () => setPage("settings"),
    },
    waitingAppeals(seat).length + ownWords(seat).allowed_words.length > 0 &&
    { icon: Gavel, label: "Appeals", onSelect: () => setPage("appeals") },
    { icon: UserPlus, label: "Invite friends", onSelect: () => setPage("invite") },
    { icon: Tv, label: "Open a shared screen", onSelect: () => setPage("screen") },
    seat.me !== null &&
    { icon: Smartphone, label: "Move to another phone", onSelect: () => setPage("move") },
    seat.me !== null &&
    {
      icon: Medal,
      label: "Your record",
      hint: "You keep your seat",
      onSelect: () => navigate("record"),
    },
    sitting && { ...sitting, onSelect: sends(sitting.command) },

    hosting && view.phase === "playing" && {
      icon: Flag,
      label: "End the game",
      hint: "Take everyone back to the lobby",
      danger: true,
      onSelect: () => setPage("end"),
    },
    seat.me !== null &&
    { icon: LogOut, label: "Leave the room", danger: true, onSelect: () => setPage("leave") },
  ];

  return (
    <Dialog title="Menu" onClose={onClose}>
      {hosting && view.absent_host && (
        <p class="soft">
          You are standing in for <bdi>{nameOf(view, view.absent_host)}</bdi>, until they are back.
        </p>
      )}
      {settings}
      <div>
        <Menu items={menu} onChosen={onClose} />
        {!solo && <Menu items={roomItems} onChosen={action.clear} />}
      </div>
      <Refusal problem={action.problem} />
    </Dialog>
  );
}

function SharedScreenHelp({ seat, onClose }: { seat: TableSeat; onClose(): void }) {
  const { code, code_hidden } = seat.view.value;
  const link = useLink(code_hidden ? null : `tv/${code}`);
  return (
    <Dialog title="Open a shared screen" onClose={onClose}>
      <p class="soft">A TV or a laptop can show the table to everyone. It takes no seat.</p>
      {link?.url && (
        <p class="soft">
          In its browser, go to <strong class="join-address">{spoken(link.url)}</strong>
        </p>
      )}
      <LinkButton icon={Tv} href={`tv/${code}`} target="_blank">Open it in a new tab</LinkButton>
    </Dialog>
  );
}
