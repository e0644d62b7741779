import { Bot, Crown, X } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { PlayerView } from "../../net/protocol.ts";
import { Avatar, PlayerName } from "../../ui/art/avatar.tsx";
import { Icon } from "../../ui/art/icon.tsx";
import { classes } from "../../ui/classes.ts";
import { Button, IconButton } from "../../ui/controls/button.tsx";
import { Menu } from "../../ui/controls/menu.tsx";
import { Refusal } from "../../ui/controls/refusal.tsx";
import { Confirm, Dialog } from "../../ui/frames/dialog.tsx";
import { useAction } from "../action.ts";
import { isHost, members, type TableSeat } from "../game.ts";
import "./player-list.css";

interface PlayerListProps {
  seat: TableSeat;
  /** Whom to list. Everyone in the room, watchers too, if left out. */
  players?: readonly PlayerView[];
  /** More to say under a name, such as a role. */
  detail?(player: PlayerView): ComponentChildren;
  /** The computer players that the host may add. Leave it out when there is no seat for one. */
  strengths?: readonly { value: string; label: string; hint?: string }[];
  /** How many places to show as still to be filled. */
  vacancies?: number;
}

/** Who is here, with the host's controls. Columns are at least `--player-width` wide. */
export function PlayerList({ seat, players, detail, strengths, vacancies = 0 }: PlayerListProps) {
  const view = seat.view.value;
  const action = useAction(seat);
  const [leaving, setLeaving] = useState<PlayerView | null>(null);
  const [adding, setAdding] = useState(false);
  const hosting = isHost(seat);
  const remove = (player: PlayerView) => action.send({ type: "remove", player: player.id });

  const row = (player: PlayerView) => {
    const facts = [
      player.id === seat.me && "You",
      player.id === view.host && (
        <>
          <Icon of={Crown} /> Host
        </>
      ),
      detail?.(player),
      view.watchers.some(({ id }) => id === player.id) && "Watching",
      player.computer && `Computer, ${player.computer}`,
      !player.connected && "Away",
    ].filter(Boolean);
    return (
      <li key={player.id} class={classes("player-row", player.id === seat.me && "player-row-mine")}>
        <Avatar player={player} />
        <span class="player-row-text">
          <PlayerName player={player} />
          <small>
            {facts.map((fact, index) => <span key={index}>{index > 0 && " · "}{fact}</span>)}
          </small>
        </span>
        {hosting && player.id !== seat.me && (
          <IconButton
            icon={X}
            label={`Remove ${player.name}`}
            onClick={() => player.computer ? remove(player) : setLeaving(player)}
          />
        )}
      </li>
    );
  };

  return (
    <div class="stack">
      <ul class="player-list" aria-label="Players">
        {(players ?? members(view)).map(row)}
        {Array.from(
          { length: vacancies },
          (_, index) => (
            <li key={index} class="player-row player-row-vacant" aria-hidden="true">Free seat</li>
          ),
        )}
      </ul>
      {hosting && strengths && view.phase === "lobby" && (
        <Button
          icon={Bot}
          onClick={() => setAdding(true)}
        >
          Add a computer player
        </Button>
      )}
      <Refusal problem={action.problem} />
      {adding && strengths && (
        <Dialog
          title="Add a computer player"
          onClose={() => setAdding(false)}
        >
          <Menu
            onChosen={() => setAdding(false)}
            items={strengths.map(({ value, label, hint }) => ({
              icon: Bot,
              label,
              hint,
              onSelect: () => action.send({ type: "add_computer", strength: value }),
            }))}
          />
        </Dialog>
      )}
      {leaving && (
        <Confirm
          title={
            <>
              Remove <bdi>{leaving.name}</bdi>?
            </>
          }
          action="Remove"
          danger
          onConfirm={() => remove(leaving)}
          onClose={() => setLeaving(null)}
        >
          They lose their seat. Lock the room as well to stop them from joining again.
        </Confirm>
      )}
    </div>
  );
}
