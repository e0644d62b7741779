/** The music of a chase: a walking bass in A minor, which quickens and gathers a band. */

import type { Piece } from "../../../ui/sound/score.ts";
import type { Tally } from "../protocol.ts";

const TUNE = `
  . . . E4 A4 . C5 .  | B4 A4 - - . . . .   | . . . A4 D5 . F5 .  | E5 - - - . . . . |
  . . C5 . A4 . C5 .  | B4 - . G#4 E4 . . . | A4 - - . . . . .    | . |
  . . F5 E5 D5 . A4 . | D5 - - - . . . .    | . . E5 D5 C5 . A4 . | C5 - - - . . . . |
  . . A4 C5 F5 . C5 . | E5 . D5 . B4 . G#4 . | A4 - - - . . . .   | . |`;
const A_CHORUS_OFF = ". |".repeat(16);

export const CHASE: Piece = {
  tempo: [88, 144],
  swing: 1 / 6,
  chords: `
    C4 E4 A4 | C4 E4 A4  | D4 F4 A4 | C4 E4 A4 | C4 F4 A4 | D4 E4 G#4 | C4 E4 A4 | D4 E4 G#4 |
    D4 F4 A4 | D4 F4 A4  | C4 E4 A4 | C4 E4 A4 | C4 F4 A4 | D4 E4 G#4 | C4 E4 A4 | D4 E4 G#4 |`,
  parts: [
    {
      instrument: "bass",
      level: 0.9,
      bars: `
        A2 B2 C3 E3 | A2 C3 E3 Eb3  | D3 A2 F2 G#2 | A2 C3 A2 G2 |
        F2 A2 C3 F2 | E2 G#2 B2 G#2 | A2 C3 A2 F2  | E2 B2 E3 Eb3 |
        D3 F3 D3 A2 | D3 C3 A2 Bb2  | A2 C3 E3 C3  | A2 E2 A2 G2 |
        F2 A2 C3 F2 | E2 B2 D3 B2   | A2 C3 A2 F2  | E2 B2 E2 G#2 |`,
    },
    { instrument: "brush", level: 0.4, bars: ". x . x |" },
    { instrument: "keys", level: 0.17, bars: ". . . * - . . . | . |", until: 0.25 },
    { instrument: "keys", level: 0.2, bars: "* . . * - . . . |", from: 0.25 },
    { instrument: "vibes", level: 0.45, bars: A_CHORUS_OFF + TUNE, until: 0.55 },
    { instrument: "cymbal", level: 0.35, bars: "x . x x x . x x |", from: 0.4 },
    { instrument: "reed", level: 0.4, bars: TUNE, from: 0.55 },
    { instrument: "kick", level: 0.6, bars: "x . x . |", from: 0.7 },
    { instrument: "marimba", level: 0.35, bars: "3 2 1 2 3 2 1 2 |", octave: 1, from: 0.85 },
    { instrument: "block", level: 0.3, bars: "x x x x |", from: 0.85 },
  ],
};

/** How tense a chase is, from 0 to 0.8: it grows as the gap closes, or the getaway nears. */
export function chaseTension(scores: Tally, target: number, headStart = 0): number {
  const closing = scores.detectives / Math.max(1, scores.mastermind);
  const escaping = (scores.mastermind - headStart) / Math.max(1, target - headStart);
  return 0.8 * Math.min(1, Math.max(0, closing, escaping)) ** 2;
}
