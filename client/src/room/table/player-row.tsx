import { Crown, KeyRound } from "lucide";
import type { ComponentChildren } from "preact";
import type { PlayerView } from "../../net/protocol.ts";
import { Avatar, PlayerName } from "../../ui/art/avatar.tsx";
import { Icon } from "../../ui/art/icon.tsx";
import { classes } from "../../ui/classes.ts";
import { nameOf, type TableSeat, useGame } from "../game.ts";

interface PlayerRowProps {
  seat: TableSeat;
  player: PlayerView;
  /** What the game has to say of them. */
  detail: ComponentChildren;
  /** The host's control. */
  children: ComponentChildren;
}

/** A face, a name, and under it the facts, with the weightiest first in case they are cut short. */
export function PlayerRow({ seat, player, detail, children }: PlayerRowProps) {
  const view = seat.view.value;
  const game = useGame();
  const { id } = player;
  const takenOver = view.taken_over.includes(id);
  const facts = [
    takenOver && <b key="taken">New device</b>,
    id === seat.me && "You",
    id === (view.absent_host ?? view.host) && (
      <>
        <Icon of={Crown} /> Host
      </>
    ),
    id === view.host && view.absent_host && (
      <>
        Standing in for <bdi>{nameOf(view, view.absent_host)}</bdi>
      </>
    ),
    detail,
    view.watchers.some((watcher) => watcher.id === id) &&
    (view.sitting_out.includes(id) ? "Sitting out" : game.partOf?.(view, id) ?? "Watching"),
    player.computer && `Computer, ${player.computer}`,
    !player.connected && "Away",
  ].filter(Boolean);
  return (
    <li class={classes("player-row", id === seat.me && "player-row-mine")}>
      <Avatar player={player} />
      {takenOver && (
        <span class="player-row-key">
          <Icon of={KeyRound} />
        </span>
      )}
      <span class="player-row-text">
        <PlayerName player={player} />
        <small>
          {facts.map((fact, index) => <span key={index}>{index > 0 && " · "}{fact}</span>)}
        </small>
      </span>
      {children}
    </li>
  );
}
