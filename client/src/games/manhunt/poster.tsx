import type { Poster } from "../../room/game.ts";
import { ArtTile } from "../../ui/art/art-tile.tsx";
import { PosterArt } from "../../ui/art/poster-art.tsx";
import { Car } from "../crossword/art/car.tsx";

export const poster: Poster = {
  title: "Manhunt",
  mood: "night",
  pitch: "For two or more. Rival squads race through one hidden crossword to make the arrest.",
  manner: "Teams",
  seats: 16,
  fewest: 2,
  minutes: 15,
  Art: ChaseArt,
};

const HIDDEN = ["#fbeecb", "#c9a868", "#2b2340"] as const;
const CHASERS = [["#ffb054", 20, 104], ["#4fd8c6", 168, 96], ["#c7a6ff", 92, 152]] as const;

/** Three squad cars under the searchlights, and a getaway car shedding tiles. */
function ChaseArt() {
  return (
    <PosterArt>
      <linearGradient id="chase-sky" x2="0" y2="1">
        <stop stop-color="#0d2140" />
        <stop offset="0.6" stop-color="#1f7a8c" />
      </linearGradient>
      <path d="M0 0h600v260H0z" fill="url(#chase-sky)" />
      <path
        d="M110 140L190 0h90zM330 140L230 0H130zM420 140L500 0h100z"
        fill="#fff3c4"
        opacity="0.13"
      />
      <path
        fill="#12304f"
        d="M0 96h34V70h40v34h26V84l22-20 22 20v24h30V58h14V40h8v18h16v46h44V80h50v26h36V66l26-16 26 16v36h40V76h44v30h34V60h38v32h50v60H0z"
      />
      <path d="M0 138h600v122H0z" fill="#171433" />
      <path d="M0 180h600M-30 232h630" stroke="#6b639f" stroke-width="4" stroke-dasharray="34 30" />
      {CHASERS.map(([colour, x, y]) => (
        <svg key={colour} x={x} y={y} width="132" height="73" style={{ "--squad": colour }}>
          <Car side="detectives" />
        </svg>
      ))}
      <svg x="408" y="106" width="172" height="95">
        <Car side="mastermind" />
      </svg>
      <ArtTile x={384} y={128} size={40} tilt={16} colours={HIDDEN}>?</ArtTile>
      <ArtTile x={338} y={160} size={44} tilt={-14} colours={HIDDEN}>?</ArtTile>
      <ArtTile x={282} y={202} size={48} tilt={9} colours={HIDDEN}>?</ArtTile>
    </PosterArt>
  );
}
