/** Commands on their way. Each keeps its id, so the server applies it once however often it goes. */

import type { CommandFrame, Problem } from "../protocol.ts";
import { holdReload } from "../reloading.ts";

const RESEND_EVERY_MS = 3000;

interface Awaited {
  frame: CommandFrame;
  resend: ReturnType<typeof setInterval>;
  resolve(problem: Problem | null): void;
}

export class Outbox {
  private readonly awaited = new Map<CommandFrame["id"], Awaited>();
  /** Sets this page's ids apart from those of other pages. Plain http has no `randomUUID`. */
  private readonly prefix = [...crypto.getRandomValues(new Uint32Array(3))]
    .map((part) => part.toString(36)).join("");
  private count = 0;

  constructor(private readonly transmit: (frame: CommandFrame) => void) {}

  /** Send a command until it is settled. Resolves to its refusal, or to null. */
  post(command: unknown): Promise<Problem | null> {
    const frame: CommandFrame = { type: "command", id: `${this.prefix}-${++this.count}`, command };
    const answer = new Promise<Problem | null>((resolve) => {
      const resend = setInterval(() => this.transmit(frame), RESEND_EVERY_MS);
      this.awaited.set(frame.id, { frame, resend, resolve });
      this.transmit(frame);
    });
    holdReload(answer);
    return answer;
  }

  /** Send everything that is still unanswered, in its first order. */
  resend(): void {
    for (const { frame } of this.awaited.values()) this.transmit(frame);
  }

  settle(id: CommandFrame["id"], problem: Problem | null): void {
    const awaited = this.awaited.get(id);
    this.awaited.delete(id);
    clearInterval(awaited?.resend);
    awaited?.resolve(problem);
  }

  refuseAll(problem: Problem): void {
    for (const id of this.awaited.keys()) this.settle(id, problem);
  }
}
