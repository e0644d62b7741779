import type { Poster } from "../../room/game.ts";
import { ArtTile } from "../../ui/art/art-tile.tsx";
import { PosterArt } from "../../ui/art/poster-art.tsx";

export const poster: Poster = {
  title: "Letters & Numbers",
  mood: "studio",
  pitch: "Find the longest word, hit the target and buzz for the conundrum, all against the clock.",
  manner: "Head to head",
  seats: 40,
  minutes: 10,
  Art: StudioArt,
};

export const BLUE = ["#1c56d6", "#10348c", "#fff"] as const;
export const WHITE = ["#fff", "#8fb2e6", "#101f4a"] as const;
export const GOLD = ["#ffc24b", "#cf8a17", "#101f4a"] as const;

const twelve = Array.from({ length: 12 }, (_, hour) => hour * 30);

/** The studio: a sweeping clock over a rack of letters, with numbers in the air. */
function StudioArt() {
  return (
    <PosterArt>
      <path d="M0 0h600v260H0z" fill="#7cc4ff" />
      <g transform="translate(300 112)">
        {twelve.map((angle) => (
          <path key={angle} d="M0 0l-47-360h94z" transform={`rotate(${angle})`} fill="#9ad3ff" />
        ))}
        <circle r="112" fill="#fff" opacity="0.3" />
        <circle r="84" fill="#101f4a" />
        <circle r="75" fill="#fff" />
        <path d="M0 0v-75a75 75 0 0 1 65 112.5z" fill="#ffdf94" />
        {twelve.map((angle) => (
          <path
            key={angle}
            d={angle % 90 ? "M0-67v7" : "M0-67v13"}
            transform={`rotate(${angle})`}
            stroke="#101f4a"
            stroke-width="3.5"
            stroke-linecap="round"
          />
        ))}
        <path
          d="M-5 12l5-76 5 76z"
          transform="rotate(120)"
          fill="#d12f4e"
          stroke="#d12f4e"
          stroke-width="2"
          stroke-linejoin="round"
        />
        <circle r="9" fill="#101f4a" />
      </g>
      <ArtTile x={84} y={84} size={62} tilt={-12} colours={GOLD}>75</ArtTile>
      <ArtTile x={158} y={122} size={42} tilt={10} colours={WHITE}>×</ArtTile>
      <ArtTile x={446} y={72} size={42} tilt={-9} colours={WHITE}>+</ArtTile>
      <ArtTile x={516} y={110} size={62} tilt={11} colours={GOLD}>8</ArtTile>
      <path d="M0 224h600v36H0z" fill="#d12f4e" />
      <path d="M0 224h600v6H0z" fill="#ff7a8e" />
      {[..."BRILLIANT"].map((letter, index) => (
        <ArtTile key={index} x={84 + index * 54} y={197} size={49} colours={BLUE}>{letter}</ArtTile>
      ))}
    </PosterArt>
  );
}
