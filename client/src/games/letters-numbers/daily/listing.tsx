/** The daily, as it is advertised before any of the game's code is loaded. */

import type { Daily } from "../../../room/daily/listing.ts";
import { ArtTile } from "../../../ui/art/art-tile.tsx";
import { PosterArt } from "../../../ui/art/poster-art.tsx";
import { count } from "../../../ui/wording.ts";
import { BLUE, GOLD, poster, WHITE } from "../poster.tsx";
import type { Points } from "./protocol.ts";

export const rounds: Daily<Points> = {
  kind: "letters-numbers",
  game: "letters-numbers-daily",
  title: poster.title,
  minutes: 4,
  pitch: "Two words, two sums and a conundrum, with 30 seconds for each. Score all you can.",
  Art: DayArt,
  measure: "Points",
  tell: ({ won, score, millis }) => ({
    won,
    millis,
    figure: score,
    outcome: count(score, "point"),
  }),
};

function DayArt() {
  return (
    <PosterArt>
      <path d="M0 0h600v260H0z" fill="#7cc4ff" />
      <circle cx="300" cy="130" r="190" fill="#9ad3ff" />
      {[..."WORD"].map((letter, index) => (
        <ArtTile
          key={letter}
          x={198 + index * 68}
          y={88}
          size={62}
          tilt={index % 3 * 3 - 3}
          colours={BLUE}
        >
          {letter}
        </ArtTile>
      ))}
      <ArtTile x={228} y={166} size={62} tilt={-5} colours={GOLD}>75</ArtTile>
      <ArtTile x={300} y={166} size={48} tilt={6} colours={WHITE}>×</ArtTile>
      <ArtTile x={372} y={166} size={62} tilt={4} colours={GOLD}>8</ArtTile>
    </PosterArt>
  );
}
