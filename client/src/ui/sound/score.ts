/** How a piece of music is written down. Every bar has four beats. */

export const BEATS = 4;

export type Instrument =
  | "bass"
  | "keys"
  | "vibes"
  | "marimba"
  | "reed"
  | "kick"
  | "block"
  | "brush"
  | "cymbal";

export interface Part {
  instrument: Instrument;
  /** From 0 to 1. */
  level: number;
  /**
   * Bars, which repeat, each ending in `|`. A bar's signs share it equally: a note (`G#4`), the
   * bar's chord (`*`), that chord's nth note (`2`), a drum (`x`), a rest (`.`) or a hold (`-`).
   */
  bars: string;
  /** Octaves to move it up by. */
  octave?: number;
  /** It plays from this tension, and until that one. */
  from?: number;
  until?: number;
  /** It plays only in this many bars before a deadline. */
  last?: number;
}

export interface Piece {
  /** Beats a minute, when calm and when most tense. */
  tempo: readonly [number, number];
  /** How late an off-beat comes, in beats. */
  swing?: number;
  /** Each bar's notes, in the form of `Part.bars`. */
  chords: string;
  parts: readonly Part[];
  /** One bar that is struck at a deadline, over the first chord. */
  landing?: readonly Part[];
}

export interface Note {
  /** Beats into its bar. */
  at: number;
  beats: number;
  /** Semitones from concert A. */
  pitch: number;
}

const SEMITONES: Record<string, number> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 };

function pitchOf(name: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(name)!;
  const shift = accidental === "#" ? 1 : accidental === "b" ? -1 : 0;
  return SEMITONES[letter!]! + shift + 12 * (Number(octave) - 4);
}

/** Bars before a deadline have negative numbers, so the last one written leads up to it. */
function signsOf(bars: string, bar: number): string[] {
  const all = bars.split("|").slice(0, -1);
  return all[(bar % all.length + all.length) % all.length]!.trim().split(/\s+/);
}

export function chordOf(piece: Piece, bar: number): number[] {
  return signsOf(piece.chords, bar).map(pitchOf);
}

/** What a part plays in one bar. */
export function notesOf(piece: Piece, part: Part, bar: number): Note[] {
  const chord = chordOf(piece, bar);
  const signs = signsOf(part.bars, bar);
  const step = BEATS / signs.length;
  return signs.flatMap((sign, index) => {
    let end = index + 1;
    while (signs[end] === "-") end++;
    const at = index * step;
    return pitchesOf(sign, chord).map((pitch) => ({
      at: at % 1 === 0.5 ? at + (piece.swing ?? 0) : at,
      beats: (end - index) * step,
      pitch: pitch + 12 * (part.octave ?? 0),
    }));
  });
}

function pitchesOf(sign: string, chord: number[]): number[] {
  if (sign === "." || sign === "-") return [];
  if (sign === "*") return chord;
  if (sign === "x") return [0];
  return [/^\d$/.test(sign) ? chord[Number(sign) - 1]! : pitchOf(sign)];
}
