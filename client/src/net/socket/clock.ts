/** The server's time, on a device whose own clock may be wrong or may jump. */
export class ServerClock {
  private offset = 0;
  private isSet = false;

  now(): number {
    return Date.now() + this.offset;
  }

  /** Learn from a ping sent at `sentAt`, by the device's clock, and answered just now. */
  sync(sentAt: number, serverTime: number): void {
    // The answer bounds the offset. Moving only as far as the bounds demand means that a slow
    // round trip never spoils what a quick one found, and that countdowns do not jitter.
    const least = serverTime - Date.now();
    const most = serverTime - sentAt;
    this.offset = this.isSet ? Math.min(most, Math.max(least, this.offset)) : (least + most) / 2;
    this.isSet = true;
  }
}
