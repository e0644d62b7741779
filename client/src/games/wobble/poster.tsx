import type { Poster } from "../../room/game.ts";
import { ArtTile } from "../../ui/art/art-tile.tsx";
import { PosterArt } from "../../ui/art/poster-art.tsx";

export const poster: Poster = {
  title: "Wobble Mysteries",
  mood: "night",
  pitch:
    "Crack a mastermind’s hidden crossword before the getaway. Four guess, and a crowd sends tips.",
  manner: "Teamwork",
  seats: 45,
  minutes: 15,
  Art: TownArt,
};

const HIDDEN = ["#51489a", "#2d2766", "#cfc8f5"] as const;
const CRACKED = ["#fbeecb", "#c9a868", "#2b2340"] as const;
const BOXED = ["#1c7d54", "#0f5236", "#fff"] as const;

// deno-fmt-ignore
const STARS = [[30, 40], [74, 78], [118, 26], [170, 58], [214, 22], [262, 52], [318, 28], [372, 44], [552, 34], [580, 84], [536, 104], [18, 102]];
// deno-fmt-ignore
const WINDOWS = [[14, 176], [32, 176], [32, 200], [72, 158], [72, 184], [90, 184], [402, 156], [428, 156], [454, 156], [500, 180], [520, 204], [566, 166], [584, 166], [566, 192]];

/** Calder Wobblers by moonlight: a figure on the rooftops, and a word under the glass. */
function TownArt() {
  return (
    <PosterArt>
      <linearGradient id="town-sky" x2="0" y2="1">
        <stop stop-color="#191545" />
        <stop offset="0.6" stop-color="#4f3a98" />
        <stop offset="1" stop-color="#a2568f" />
      </linearGradient>
      <path d="M0 0h600v260H0z" fill="url(#town-sky)" />
      {STARS.map(([x, y], index) => (
        <circle key={index} cx={x} cy={y} r={index % 3 ? 1.2 : 2} fill="#fbeecb" opacity="0.8" />
      ))}
      <g fill="#ffe3a1">
        <circle cx="450" cy="88" r="84" opacity="0.07" />
        <circle cx="450" cy="88" r="66" opacity="0.1" />
        <circle cx="450" cy="88" r="50" />
      </g>
      <path
        fill="#f2c977"
        d="M474 58a7 7 0 1 0 .1 0M484 92a4 4 0 1 0 .1 0M418 66a4 4 0 1 0 .1 0"
      />
      <path
        fill="#261d5c"
        d="M0 150h22v-22l20-16 20 16v14h44v-30h6V84l16-34 16 34v28h6v36h22l24-22 24 22v-22h10v22h26v-30h40v24l26-20 26 20h160v-14l24-18 24 18v-16h9v16h35v132H0z"
      />
      <circle cx="128" cy="98" r="9" fill="#ffd98a" />
      <path
        d="M128 92v6l4 3"
        fill="none"
        stroke="#261d5c"
        stroke-width="2"
        stroke-linecap="round"
      />
      <g fill="#171338">
        <path d="M0 166l26-24 30 24v-18l30-28 10 9v-13h9v22l11 10v44h30l20-16 22 16h60l24-18 26 18h88v-48l10-16h84l10 16v26l26-22 30 24v-18l28-24 26 22v110H0z" />
        <path d="M436 79l2-13 8 2 8-2 2 13 8 2v2h-9q0 6-4 8l6 5 5 2 3-8 4 1-3 13-9-2 2 8 9 8-1 7h7v4h-13v-9l-11-5-8 7-12 1-2 4h-4l1-10 13-1 2-5-22-3q12-6 19-18l5-4q-4-3-4-8h-9v-2z" />
      </g>
      <path
        fill="#ffc24b"
        d={WINDOWS.map(([x, y]) => `M${x} ${y}v14h9v-14a4.5 4.5 0 0 0-9 0`).join("")}
      />
      <path d="M0 238q150-16 300-8t300-2v32H0z" fill="#100d2b" />
      <ArtTile x={138} y={196} size={54} tilt={-6} colours={CRACKED}>C</ArtTile>
      <ArtTile x={198} y={191} size={54} tilt={3} colours={HIDDEN}>?</ArtTile>
      <ArtTile x={354} y={195} size={54} tilt={6} colours={CRACKED}>E</ArtTile>
      <path d="M313 135l33-38" stroke="#8a4d1c" stroke-width="15" stroke-linecap="round" />
      <circle cx="277" cy="176" r="52" fill="#6f66c4" />
      <ArtTile x={277} y={175} size={66} tilt={-4} colours={BOXED}>U</ArtTile>
      <circle
        cx="277"
        cy="176"
        r="52"
        fill="#fff"
        fill-opacity="0.08"
        stroke="#ffc24b"
        stroke-width="8"
      />
      <path
        d="M236 164a43 43 0 0 1 28-29"
        fill="none"
        stroke="#fff"
        stroke-width="4"
        stroke-linecap="round"
        opacity="0.7"
      />
    </PosterArt>
  );
}
