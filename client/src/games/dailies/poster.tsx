import type { ComponentChildren } from "preact";
import { ArtTile } from "../../ui/art/art-tile.tsx";
import type { View } from "./protocol.ts";

type Kind = View["kind"];

const INK = "#231d2e";
const FACE = ["#fbeecb", "#c9a868", "#2b2340"] as const;
const BOX = ["#1c7d54", "#0f4d33", "#fff"] as const;
const LINE = ["#c97a0c", "#7d4800", "#fff"] as const;
const DOWN = ["#3b3577", "#221d4d", "#b9b0f0"] as const;
const SEALED = ["#c22a42", "#781628", "#ffe3e5"] as const;

type Colours = readonly [face: string, edge: string, ink: string];
type Placed = readonly [x: number, y: number, letter: string, colours: Colours];

function Tiles({ size, tiles }: { size: number; tiles: readonly Placed[] }) {
  return (
    <>
      {tiles.map(([x, y, letter, colours], index) => (
        <ArtTile key={index} x={x} y={y} size={size} tilt={index % 3 * 3 - 3} colours={colours}>
          {letter}
        </ArtTile>
      ))}
    </>
  );
}

const SCENES: Record<Kind, { sky: string; glow: string; scene: ComponentChildren }> = {
  dabble: {
    sky: "#17606b",
    glow: "#1e7782",
    scene: (
      <Tiles
        size={38}
        tiles={[
          [179, 29, "?", DOWN],
          [137, 71, "C", BOX],
          [179, 71, "L", FACE],
          [221, 71, "U", LINE],
          [263, 71, "E", FACE],
          [179, 113, "?", DOWN],
          [263, 29, "?", DOWN],
        ]}
      />
    ),
  },
  murder: {
    sky: "#5d1c3c",
    glow: "#762749",
    scene: (
      <>
        <g stroke={INK} stroke-width="2.5" stroke-linejoin="round">
          <path fill="#ffcf5c" d="M137 12q15 17 0 26-15-9 0-26z" />
          <path fill="#f8efd9" d="M128 42h18v42h-18z" />
          <path
            fill="#e0a63c"
            d="M122 82h30l-10 12q7 10 0 20 20 4 20 14h-50q0-10 20-14-7-10 0-20z"
          />
        </g>
        <Tiles
          size={38}
          tiles={[
            [186, 50, "W", FACE],
            [228, 50, "H", FACE],
            [270, 50, "O", FACE],
            [228, 93, "?", SEALED],
          ]}
        />
      </>
    ),
  },
  case: {
    sky: "#283c86",
    glow: "#334ba0",
    scene: (
      <>
        <g stroke={INK} stroke-width="2.5" stroke-linejoin="round" transform="rotate(-4 190 75)">
          <path fill="#c9973f" d="M118 24h48l9 10h83v88H118z" />
          <path fill="#f8efd9" d="M127 40h122v70H127z" />
          <path fill="#ecc16c" d="M112 54h152l-6 68H118z" />
        </g>
        <Tiles
          size={30}
          tiles={[[146, 89, "C", FACE], [180, 87, "?", DOWN], [214, 85, "S", BOX]]}
        />
        <g fill="none" stroke-linecap="round">
          <path stroke={INK} stroke-width="13" d="M270 88l18 28" />
          <circle cx="255" cy="64" r="27" fill="#bfe6ff66" stroke={INK} stroke-width="11" />
          <circle cx="255" cy="64" r="27" stroke="#ffcf5c" stroke-width="6" />
          <path stroke="#fff" stroke-width="3" d="M240 60q3-10 13-12" />
        </g>
      </>
    ),
  },
};

export function PuzzleArt({ kind }: { kind: Kind }) {
  const { sky, glow, scene } = SCENES[kind];
  return (
    <svg
      class="poster-art"
      viewBox="0 0 400 144"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <path fill={sky} d="M0 0h400v144H0z" />
      <circle cx="200" cy="72" r="122" fill={glow} />
      {scene}
    </svg>
  );
}
