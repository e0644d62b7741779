/** Passes values on no more often than once in `interval` milliseconds, and never loses the last. */
export class Throttle<T> {
  private held: { value: T } | null = null;
  private resting: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly interval: number, private readonly pass: (value: T) => void) {}

  offer(value: T): void {
    this.held = { value };
    if (this.resting === undefined) this.flush();
  }

  /** Pass on the value that is being held back, if there is one, now. */
  flush(): void {
    const held = this.held;
    this.cancel();
    if (!held) return;
    this.resting = setTimeout(() => this.flush(), this.interval);
    this.pass(held.value);
  }

  cancel(): void {
    clearTimeout(this.resting);
    this.resting = undefined;
    this.held = null;
  }
}
