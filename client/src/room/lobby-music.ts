import type { Piece } from "../ui/sound/score.ts";

/** An easy bossa in C, whose tune rests for every other eight bars. */
export const LOBBY: Piece = {
  tempo: [100, 100],
  chords: `E4 G4 B4 | E4 G4 C5 | F4 A4 C5 | F4 G4 B4 | E4 G4 B4 | E4 G4 C5 | F4 A4 C5 | F4 G4 B4 |`,
  parts: [{
    instrument: "bass",
    level: 0.7,
    bars: `C3 - - C3 G2 - - . | A2 - - A2 E3 - - . | D3 - - D3 A2 - - . | G2 - - G2 D3 - - . |
           E3 - - E3 B2 - - . | A2 - - A2 E3 - - . | F2 - - F2 C3 - - . | G2 - - G2 B2 - - . |`,
  }, {
    instrument: "keys",
    level: 0.2,
    bars: `* - . * - . * . | . . * - . * - . |`,
  }, {
    instrument: "vibes",
    level: 0.4,
    bars: `. | . | . | . | . | . | . | . |
           . . E5 G5 - E5 D5 . | E5 - - - . . . . | . . D5 F5 - D5 C5 . | D5 - - - . . . . |
           . . G5 E5 - G5 B5 . | A5 - - G5 E5 - . . | F5 - - E5 C5 - . . | D5 - - - . . . . |`,
  }, {
    instrument: "cymbal",
    level: 0.18,
    bars: `x x x x x x x x |`,
  }],
};
