/** Commands on their way. Each keeps its id, so the server applies it once however often it goes. */

import { signal } from "@preact/signals";
import type { CommandFrame, Problem } from "../protocol.ts";
import { holdReload } from "../reloading.ts";
import { randomSecret } from "../secrets.ts";

const RESEND_EVERY_MS = 3000;
/** An answer that comes sooner is not worth a word. */
const NOTICED_AFTER_MS = 700;
const TOO_LATE = ["stale", "too_late"];

/** Any command. Most moves that matter hold a `word` or a `text`. */
export interface Move {
  type: string;
  word?: string;
  text?: string;
}

/** A move that was refused when its player may have stopped looking. */
export interface Miss {
  move: Move;
  problem: Problem;
  late: boolean;
}

interface Unanswered {
  frame: CommandFrame;
  move: Move;
  resend: ReturnType<typeof setInterval>;
  notice: ReturnType<typeof setTimeout>;
  resolve(problem: Problem | null): void;
}

export class Outbox {
  /** The moves that have gone unanswered for long enough to be noticed, the oldest first. */
  readonly waiting = signal<readonly Move[]>([]);
  readonly missed = signal<Miss | null>(null);

  private readonly awaited = new Map<CommandFrame["id"], Unanswered>();
  /** Sets this page's ids apart from those of other pages. */
  private readonly prefix = randomSecret();
  private count = 0;
  private lastSaved = "";

  constructor(private readonly transmit: (frame: CommandFrame) => void) {}

  /** Send a command until it is settled. Resolves to its refusal, or to null. */
  post(move: Move): Promise<Problem | null> {
    const id = `${this.prefix}-${++this.count}`;
    const frame: CommandFrame = { type: "command", id, command: move };
    const answer = new Promise<Problem | null>((resolve) => {
      const resend = setInterval(() => this.transmit(frame), RESEND_EVERY_MS);
      const notice = setTimeout(() => {
        this.waiting.value = [...this.waiting.peek(), move];
      }, NOTICED_AFTER_MS);
      this.awaited.set(id, { frame, move, resend, notice, resolve });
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
    if (!awaited) return;
    this.awaited.delete(id);
    clearInterval(awaited.resend);
    clearTimeout(awaited.notice);
    this.report(awaited.move, problem);
    awaited.resolve(problem);
  }

  refuseAll(problem: Problem): void {
    for (const id of this.awaited.keys()) this.settle(id, problem);
  }

  private report(move: Move, problem: Problem | null): void {
    const waited = this.waiting.peek().includes(move);
    if (waited) this.waiting.value = this.waiting.peek().filter((other) => other !== move);
    if (!problem) this.lastSaved = JSON.stringify(move);
    // The second of two taps on one button is refused just because the first counted.
    if (!problem || JSON.stringify(move) === this.lastSaved) return;
    const late = TOO_LATE.includes(problem.code);
    // Of several that waited together, the one with the player's own words in it matters most.
    const outranked = waited && !wordsOf(move) && this.missed.peek() !== null;
    if (!outranked && (waited || (late && wordsOf(move)))) {
      this.missed.value = { move, problem, late };
    }
  }
}

export function wordsOf(move: Move): string | undefined {
  return move.word ?? move.text;
}
