import type { CSSProperties } from "preact";
import type { NightStanding } from "../../net/protocol.ts";
import { Avatar, PlayerName, playerStyle } from "../../ui/art/avatar.tsx";
import { classes } from "../../ui/classes.ts";
import { members, type TableView } from "../game.ts";
import type { Standings } from "./places.ts";
import "./standings.css";

interface StandingsListProps {
  standings: Standings;
  me?: string | null;
  /** The room, while it is open: those who are no longer in it are marked. */
  room?: TableView;
  /** Show what the latest match added. */
  gains?: boolean;
}

/** The night's standings, sized by their font. */
export function StandingsList({ standings, me, room, gains }: StandingsListProps) {
  return (
    <ol class="standings" aria-label="Standings">
      {standings.map((line) => (
        <StandingRow
          key={line.player}
          line={line}
          most={standings[0]!.points}
          own={line.player === me}
          room={room}
          gains={gains}
        />
      ))}
    </ol>
  );
}

interface StandingRowProps extends Pick<StandingsListProps, "room" | "gains"> {
  line: NightStanding;
  /** The points that fill the row's bar. */
  most: number;
  own?: boolean;
  style?: CSSProperties;
}

export function StandingRow({ line, most, own, room, gains, style }: StandingRowProps) {
  const left = room && !members(room).some(({ id }) => id === line.player);
  return (
    <li
      class={classes("standing", `standing-${line.rank}`, own && "standing-own")}
      style={{ ...playerStyle(line), "--share": line.points / most, ...style }}
    >
      <b class="standing-rank">{line.rank}</b>
      <Avatar player={{ ...line, connected: !left }} />
      <span class="standing-name">
        <PlayerName player={line} />
        {(own || left) && <small>{own ? "You" : "Left"}</small>}
      </span>
      {gains && <span class="standing-gain">+{line.gained}</span>}
      <strong class="standing-points">{line.points}</strong>
      <span class="visually-hidden">points</span>
    </li>
  );
}
