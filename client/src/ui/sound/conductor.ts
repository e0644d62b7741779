/** Which notes a piece has next, and when. Times are in seconds, on any clock. */

import { BEATS, type Instrument, notesOf, type Part, type Piece } from "./score.ts";

/** How much of the way to a new tempo each beat goes. */
const EASING = 0.2;

export interface Stroke {
  instrument: Instrument;
  level: number;
  pitch: number;
  at: number;
  seconds: number;
}

export class Conductor {
  private beat = 0;
  private time: number;
  private tempo: number;
  private parts: readonly Part[] | null = null;

  /**
   * `tension` runs from 0 to 1, and may be changed. With a `deadline`, the piece keeps its calm
   * tempo, and is joined at whichever beat will bring it to its end just then.
   */
  constructor(
    private readonly piece: Piece,
    public tension: number,
    from: number,
    private readonly deadline?: number,
  ) {
    this.tempo = this.wantedTempo();
    if (deadline !== undefined) this.beat = -Math.floor((deadline - from) * this.tempo / 60);
    this.time = deadline === undefined ? from : deadline + this.beat * 60 / this.tempo;
  }

  /** The strokes of each beat that begins before `time`, and has not been given yet. */
  until(time: number): Stroke[] {
    const strokes: Stroke[] = [];
    while (this.time < time && (this.deadline === undefined || this.beat < 0)) {
      const bar = Math.floor(this.beat / BEATS);
      const beat = this.beat - bar * BEATS;
      if (beat === 0 || !this.parts) this.parts = this.partsIn(bar);
      this.tempo += EASING * (this.wantedTempo() - this.tempo);
      const start = this.time - beat * 60 / this.tempo;
      strokes.push(...this.strokes(this.parts, bar, start, (at) => Math.floor(at) === beat));
      this.time += 60 / this.tempo;
      this.beat++;
    }
    return strokes;
  }

  /** What is struck at the deadline. */
  landing(): Stroke[] {
    if (this.deadline === undefined) return [];
    return this.strokes(this.piece.landing ?? [], 0, this.deadline, () => true);
  }

  private wantedTempo(): number {
    const [calm, tense] = this.piece.tempo;
    return this.deadline === undefined ? calm + (tense - calm) * this.tension : calm;
  }

  private partsIn(bar: number): Part[] {
    return this.piece.parts.filter(({ from = 0, until = Infinity, last }) =>
      from <= this.tension && this.tension < until && (!last || (bar < 0 && -bar <= last))
    );
  }

  private strokes(
    parts: readonly Part[],
    bar: number,
    start: number,
    isDue: (at: number) => boolean,
  ): Stroke[] {
    const pulse = 60 / this.tempo;
    return parts.flatMap((part) =>
      notesOf(this.piece, part, bar).filter(({ at }) => isDue(at)).map(({ at, beats, pitch }) => ({
        instrument: part.instrument,
        // Off-beats are lighter, as a player's would be.
        level: part.level * (at % 1 ? 0.8 : 1),
        pitch,
        at: start + at * pulse,
        seconds: beats * pulse,
      }))
    );
  }
}
