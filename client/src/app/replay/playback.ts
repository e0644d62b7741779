import { batch, signal } from "@preact/signals";

export const SPEEDS = [1, 1.5, 2, 4];

/** Where a replay has got to, and how it is moving. */
export class Playback {
  /** Milliseconds after the start. */
  readonly time = signal(0);
  readonly playing = signal(true);
  readonly speed = signal(1);

  constructor(readonly duration: number) {}

  /** Let `elapsed` milliseconds of real time pass. It stops at the end. */
  advance(elapsed: number): void {
    if (this.playing.peek()) this.seek(this.time.peek() + elapsed * this.speed.peek());
  }

  seek(time: number): void {
    batch(() => {
      this.time.value = Math.max(0, Math.min(this.duration, time));
      if (time >= this.duration) this.playing.value = false;
    });
  }

  /** Pause, or play: from the start, if it has reached the end. */
  toggle(): void {
    if (this.time.peek() >= this.duration) this.seek(0);
    this.playing.value = !this.playing.peek();
  }
}
