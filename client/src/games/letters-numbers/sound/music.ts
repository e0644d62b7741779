/** The studio's music, in C. At two beats to the second, it keeps time with the clock. */

import type { Cue } from "../../../ui/sound/music.ts";
import type { Piece } from "../../../ui/sound/score.ts";
import type { View } from "../protocol.ts";

const THINKING = 1;

export const STUDIO: Piece = {
  tempo: [120, 120],
  chords: `E4 G4 C5 | E4 A4 C5 | F4 A4 C5 | D4 G4 B4 | E4 G4 C5 | F4 A4 C5 | F4 A4 D5 | G4 B4 D5 |`,
  parts: [
    {
      instrument: "bass",
      level: 0.7,
      bars: `C3 . . C3 G2 . C3 . | A2 . . A2 E3 . A2 . | F2 . . F2 C3 . F2 . | G2 . . G2 D3 . B2 . |
             C3 . . C3 G2 . C3 . | F2 . . F2 C3 . F2 . | D3 . . D3 A2 . D3 . | G2 . G2 . A2 . B2 . |`,
    },
    { instrument: "keys", level: 0.18, bars: ". . * . . . * . |" },
    { instrument: "marimba", level: 0.35, bars: "1 . 2 3 . 2 3 2 |", from: THINKING },
    { instrument: "block", level: 0.22, bars: "x . x . |", from: THINKING },
    { instrument: "cymbal", level: 0.3, bars: ". x . x . x . x |", last: 8 },
    {
      instrument: "vibes",
      level: 0.4,
      last: 8,
      bars: `E5 . G5 . E5 D5 C5 . | E5 - - . A4 . C5 . | F5 . A5 . F5 E5 C5 . | D5 - - . G4 . B4 . |
             C5 . E5 . G5 . E5 . | F5 . A5 . F5 . C5 . | D5 . D5 E5 F5 . F5 . | G5 . G5 . A5 . B5 . |`,
    },
    { instrument: "kick", level: 0.6, bars: "x x x x |", last: 4 },
    { instrument: "marimba", level: 0.3, bars: "1 2 3 2 ".repeat(4) + "|", octave: 1, last: 2 },
    { instrument: "reed", level: 0.14, bars: "* |", last: 2 },
    { instrument: "brush", level: 0.5, bars: `. x . x | ${"x ".repeat(16)}|`, last: 2 },
  ],
  landing: [
    { instrument: "bass", level: 0.8, bars: "C3 - . . |" },
    { instrument: "keys", level: 0.25, bars: "* - . . |" },
    { instrument: "vibes", level: 0.45, bars: "C6 - . . |" },
    { instrument: "kick", level: 0.6, bars: "x . . . |" },
  ],
};

/** A reveal is left quiet, for talk. */
export function music({ round }: View): Cue | null {
  if (round?.stage === "picking") return { piece: STUDIO };
  if (round?.stage !== "thinking" || !round.deadline) return null;
  return { piece: STUDIO, tension: () => THINKING, deadline: round.deadline };
}
