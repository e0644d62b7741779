/** A socket that stays up: it notices when it has died, and dials again. */

import type { ClientFrame, ServerFrame, ViewFrame } from "../protocol.ts";
import { ServerClock } from "./clock.ts";
import { patched } from "./patch.ts";

const PING_EVERY_MS = 5000;
const ANSWER_WITHIN_MS = 6000;
/** After a sleep the socket is probably dead, so it gets less time to show that it is not. */
const ANSWER_ON_WAKING_MS = 1500;
const FIRST_RETRY_MS = 400;
const SLOWEST_RETRY_MS = 5000;

interface LineListener {
  opened(): void;
  /** A patch is heard as the whole view that it makes. */
  heard(frame: ServerFrame): void;
  /** The socket is gone, and another will be tried. */
  dropped(): void;
  /** The server closed the socket for good, with this code. */
  ended(code: number): void;
}

type Timer = ReturnType<typeof setTimeout> | undefined;

export class Line {
  readonly clock = new ServerClock();
  private socket: WebSocket | null = null;
  private closed = false;
  private failures = 0;
  /** When each unanswered ping was sent, oldest first. */
  private pings: number[] = [];
  private shown?: ViewFrame;
  private nextTry: Timer;
  private nextPing: Timer;
  private giveUp: Timer;

  constructor(private readonly dial: () => WebSocket, private readonly listener: LineListener) {
    this.connect();
  }

  /** Send a frame if the socket is open. Otherwise it is lost. */
  send(frame: ClientFrame): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(frame));
  }

  /** The device has woken or found a network: check the socket, or replace it, now. */
  wake(): void {
    if (this.closed) return;
    this.failures = 0;
    if (this.socket?.readyState === WebSocket.OPEN) this.ping(ANSWER_ON_WAKING_MS);
    else this.connect();
  }

  /** Give up on this socket, and try another after a while. */
  retry(): void {
    this.hangUp();
    const longest = Math.min(SLOWEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
    // The jitter keeps a restarted server from being met by every phone at once.
    this.nextTry = setTimeout(() => this.connect(), longest * (0.5 + Math.random() / 2));
    this.listener.dropped();
  }

  close(): void {
    this.closed = true;
    this.hangUp();
  }

  private connect(): void {
    this.hangUp();
    const socket = this.socket = this.dial();
    this.expectAnswer(ANSWER_WITHIN_MS);
    socket.onopen = () => {
      this.ping(ANSWER_WITHIN_MS);
      this.listener.opened();
    };
    socket.onmessage = ({ data }) => this.hear(JSON.parse(data));
    socket.onclose = ({ code }) => {
      if (code < 4400 || code > 4409) return this.retry();
      this.close();
      this.listener.ended(code);
    };
  }

  private hear(frame: ServerFrame): void {
    clearTimeout(this.giveUp);
    clearTimeout(this.nextPing);
    this.nextPing = setTimeout(() => this.ping(ANSWER_WITHIN_MS), PING_EVERY_MS);
    if (frame.type === "patch") {
      const { number, patch } = frame;
      if (this.shown?.number !== number - 1) return this.retry();
      frame = { type: "view", number, view: patched(this.shown.view, patch) };
    }
    if (frame.type === "view") {
      this.shown = frame;
      this.failures = 0;
    }
    if (frame.type === "pong") this.clock.sync(this.pings.shift() ?? Date.now(), frame.now);
    this.listener.heard(frame);
  }

  private ping(within: number): void {
    this.pings.push(Date.now());
    this.send({ type: "ping" });
    this.expectAnswer(within);
  }

  private expectAnswer(within: number): void {
    clearTimeout(this.giveUp);
    this.giveUp = setTimeout(() => this.retry(), within);
  }

  private hangUp(): void {
    [this.nextTry, this.nextPing, this.giveUp].forEach((timer) => clearTimeout(timer));
    this.pings = [];
    this.shown = undefined;
    if (!this.socket) return;
    // A dead socket can take minutes to report its closing, so nobody waits to hear it.
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }
}
