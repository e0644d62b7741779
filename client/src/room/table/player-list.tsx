import { Bot, Ellipsis, X } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { PlayerView } from "../../net/protocol.ts";
import { Button, IconButton } from "../../ui/controls/button.tsx";
import { Menu } from "../../ui/controls/menu.tsx";
import { Refusal } from "../../ui/controls/refusal.tsx";
import { Dialog } from "../../ui/frames/dialog.tsx";
import { useAction } from "../action.ts";
import { isHost, members, type TableSeat } from "../game.ts";
import { PlayerActions } from "../host/player-actions.tsx";
import "./player-list.css";
import { PlayerRow } from "./player-row.tsx";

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
  const [chosen, setChosen] = useState<string | null>(null);
  const [adding, setAdding] = useState(false);
  const hosting = isHost(seat);
  const listed = players ?? members(view);
  const mayManage = ({ id }: PlayerView) => hosting && id !== view.absent_host;
  const managed = listed.filter(mayManage).find(({ id }) => id === chosen);

  const control = (player: PlayerView) =>
    player.computer
      ? (
        <IconButton
          icon={X}
          label={`Remove ${player.name}`}
          onClick={() => action.send({ type: "remove", player: player.id })}
        />
      )
      : (
        <IconButton
          icon={Ellipsis}
          label={`Manage ${player.name}`}
          onClick={() => setChosen(player.id)}
        />
      );

  return (
    <div class="stack">
      <ul class="player-list" aria-label="Players">
        {listed.map((player) => (
          <PlayerRow key={player.id} seat={seat} player={player} detail={detail?.(player)}>
            {mayManage(player) && control(player)}
          </PlayerRow>
        ))}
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
      {managed && <PlayerActions seat={seat} player={managed} onClose={() => setChosen(null)} />}
    </div>
  );
}
