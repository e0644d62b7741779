/** Twenty colours and twenty characters, so that players differ in shape as well as colour. */

import type { PlayerView } from "../../net/protocol.ts";
import { classes } from "../classes.ts";
import "./avatar.css";

type Player = Pick<PlayerView, "name" | "colour"> & Partial<PlayerView>;

// deno-fmt-ignore
const COLOURS = [
  "#ff8f7a", "#5ec8ff", "#ffd24d", "#6fe0a0", "#c9a2ff", "#ff9ad0", "#ffab52", "#4fe0d8",
  "#c3e35a", "#97acff", "#f3c9a5", "#ff7fa0", "#a8e6ff", "#e6b800", "#a9d6a0", "#ec9cf5",
  "#d9a679", "#7fc4c9", "#fff09e", "#cfd2e6",
];

/** Each is a filled path and a stroked one, on a face 40 units wide with its eyes at y = 22. */
const DISGUISES: readonly (readonly [fill: string, stroke: string])[] = [
  ["M12 14a8 8.5 0 0 1 16 0z", "M8.5 14.5h23"],
  [
    "",
    "M10.5 22a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0M20.5 22a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0M10.5 21l-4-2M29.5 21l4-2",
  ],
  ["M13.5 15l6.5-11 6.5 11zM18 4a2 2 0 0 1 4 0a2 2 0 0 1-4 0", ""],
  [
    "M9 16l1.5-10 8 6zM31 16l-1.5-10-8 6z",
    "M4.5 25l5 .7M5.5 30l4.5-1.5M35.5 25l-5 .7M34.5 30l-4.5-1.5",
  ],
  ["M13.5 14l-1-10h15l-1 10z", "M9.5 14.5h21"],
  ["M20 11l-8-5v10zM20 11l8-5v10zM17.5 11a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0", ""],
  ["M8 16c-1-7 8-10 16-9s11 6 7 7.5-14-2-23 1.5z", "M21 7l1-3"],
  ["M4.5 19h4.5v10h-4.5zM31 19h4.5v10h-4.5z", "M7 20a13 13 0 0 1 26 0"],
  ["M12.5 13l2-7.5 5.5 2 5.5-2 2 7.5z", "M7 12.5q13 4.5 26 0"],
  ["", "M20.5 22a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0M29.5 23v9M11.5 16q3-3 6.5-1"],
];
const SMILE = "M16 28.5q4 4 8 0";
const MOUSTACHE = "M20 27c-3-2-5 3-9 1 1 4 7 4.5 9 1.5 2 3 8 2.5 9-1.5-4 2-6-3-9-1z";

/** Sets `--player` to the player's colour. `--dark-ink` reads on every one. */
export function playerStyle(player: Pick<PlayerView, "colour">): { "--player": string } {
  return { "--player": COLOURS[player.colour % COLOURS.length]! };
}

/** A player's face. Its side is `--avatar-size`, or twice the size of the text. */
export function Avatar({ player }: { player: Player }) {
  const away = player.connected === false;
  return (
    <svg
      class={classes("avatar", away && "avatar-away")}
      style={playerStyle(player)}
      viewBox="0 0 40 40"
      aria-hidden="true"
    >
      <rect class="avatar-head" width="40" height="40" rx={player.computer ? 9 : 20} />
      {player.computer ? <Robot /> : <Face number={faceOf(player.colour)} asleep={away} />}
    </svg>
  );
}

/** Each time that the colours come round again they have other faces, so no two look alike. */
function faceOf(colour: number): number {
  return colour + 7 * Math.floor(colour / COLOURS.length);
}

function Face({ number, asleep }: { number: number; asleep: boolean }) {
  const [fill, stroke] = DISGUISES[number % DISGUISES.length]!;
  const whiskered = number % 20 >= DISGUISES.length;
  return (
    <>
      <path d={fill + (whiskered ? MOUSTACHE : "")} />
      <path class="avatar-line" d={stroke + (whiskered ? "" : SMILE)} />
      {asleep
        ? <path class="avatar-line" d="M13 22q2 2 4 0M23 22q2 2 4 0" />
        : <path class="avatar-eyes" d="M15 21.5v1M25 21.5v1" />}
    </>
  );
}

function Robot() {
  return (
    <>
      <path class="avatar-line" d="M20 14V8M14 30h12M17 28v4M23 28v4" />
      <circle cx="20" cy="7" r="2.5" />
      <rect x="8" y="14" width="24" height="10" rx="5" />
      <path class="avatar-head" d="M13 17h4v4h-4zM23 17h4v4h-4z" />
    </>
  );
}

/** A name as text in its own direction, cut short if it must be, with or without the face. */
export function PlayerName({ player, avatar }: { player: Player; avatar?: boolean }) {
  const name = <bdi class="player-name">{player.name}</bdi>;
  return avatar
    ? (
      <span class="player-tag">
        <Avatar player={player} />
        {name}
      </span>
    )
    : name;
}
