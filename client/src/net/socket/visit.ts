/** One stay in a live room: from asking for a seat, through any number of sockets, to leaving. */

import { batch, signal } from "@preact/signals";
import { address } from "../api.ts";
import {
  type ClientFrame,
  CloseCode,
  type JoinFrame,
  type Problem,
  type RoomView,
  type ServerFrame,
  type WatchFrame,
} from "../protocol.ts";
import { catchUp } from "../reloading.ts";
import type { Seat } from "../seat.ts";
import { deviceSecret } from "../device.ts";
import { friendsAddress } from "../home.ts";
import { takeoverIn } from "../takeover.ts";
import { dropTicket, findTicket, keepTicket, type Ticket } from "../tickets.ts";
import { Line } from "./line.ts";
import { Outbox } from "./outbox.ts";
import { Sitting } from "./sitting.ts";

const CLOSED: Problem = { code: "closed", message: "You are no longer in this room." };

/** Refusals that say "not now" and not "no". The command is kept, and sent again. */
const PASSING = ["unavailable", "too_fast"];

export type Greeting = JoinFrame | WatchFrame;

export type Ending = "left" | "refused" | "seat lost" | "moved" | "replaced" | "no room";

export type Status =
  | { is: "connecting" | "present" | "reconnecting" }
  | { is: "waiting"; message: string }
  | { is: "ended"; how: Ending } & Problem;

/** By the code of a close, or of a refusal. */
const ENDINGS: Record<number | string, Ending> = {
  bad_token: "seat lost",
  moved: "moved",
  seat_in_use: "replaced",
  unknown_room: "no room",
  [CloseCode.SEAT_LOST]: "seat lost",
  [CloseCode.REPLACED]: "replaced",
  [CloseCode.UNKNOWN_ROOM]: "no room",
};

function dialRoom(code: string): WebSocket {
  return new WebSocket(address(`ws/${encodeURIComponent(code)}`).replace(/^http/, "ws"));
}

export class Visit {
  readonly status = signal<Status>({ is: "connecting" });
  /** Null until the first view, and a new one for each match. It stays whatever the status. */
  readonly seat = signal<Seat | null>(null);
  /** Why the server has put off a command, until it answers one. */
  readonly holdUp = signal<string | null>(null);

  private readonly line: Line;
  private readonly outbox = new Outbox((frame) => this.transmit(frame));
  readonly waiting = this.outbox.waiting;
  readonly missed = this.outbox.missed;
  private sitting: Sitting | null = null;
  private me: string | null = null;
  private token: string | null;
  private leaving = false;
  private serverBuild?: string;
  private checkedBuild?: string;
  /** The server gives its reason for closing a socket in a refusal just before. */
  private lastRefusal: Problem | null = null;

  constructor(private readonly code: string, greeting: Greeting, dial = dialRoom) {
    this.token = greeting.type === "join" ? greeting.token ?? null : null;
    this.line = new Line(() => dial(code), {
      opened: () => this.line.send({ ...this.greet(greeting), features: ["patch"] }),
      heard: (frame) => this.hear(frame),
      dropped: () => {
        this.lastRefusal = null;
        this.status.value = { is: "reconnecting" };
      },
      ended: (closeCode) =>
        this.end(ENDINGS[this.lastRefusal?.code ?? ""] ?? ENDINGS[closeCode] ?? "refused"),
    });
  }

  /** Call when the page becomes visible or the network returns. */
  wake(): void {
    this.line.wake();
  }

  /** Hang up, keeping the seat for another visit. */
  close(): void {
    this.line.close();
    this.sitting?.close();
    this.outbox.refuseAll(CLOSED);
  }

  /** A join takes no seat from another device unless it says so, and then only until it is in. */
  private greet(first: Greeting): Greeting {
    if (first.type === "watch") return first;
    const join = this.me === null ? first : { type: first.type, token: this.token };
    return { ask: true, ...join, device: deviceSecret() };
  }

  private hear(frame: ServerFrame): void {
    switch (frame.type) {
      case "welcome":
        this.me = frame.player;
        this.token = frame.token;
        return this.note({});
      case "waiting":
        this.status.value = { is: "waiting", message: frame.message };
        return;
      case "view":
        return batch(() => this.show(frame.view as RoomView));
      case "ack":
        return this.answered(frame.id, null);
      case "refused":
        return this.refused(frame.id, { code: frame.code, message: frame.message });
      case "draft":
        return this.sitting?.hearDraft(frame.player, frame.draft);
      case "preview":
        return this.sitting?.hearPreview(frame.draft, frame.preview);
      case "pong":
        this.serverBuild = frame.build;
        friendsAddress.value = frame.shared;
        return this.checkBuild();
    }
  }

  private answered(id: string | number, problem: Problem | null): void {
    const putOff = problem !== null && PASSING.includes(problem.code);
    this.holdUp.value = putOff ? problem.message : null;
    if (!putOff) this.outbox.settle(id, problem);
  }

  private refused(id: string | number | null, problem: Problem): void {
    if (id !== null) return this.answered(id, problem);
    this.lastRefusal = problem;
    if (this.status.peek().is === "present") return;

    // The greeting was refused, which may leave the socket open.
    const ending = ENDINGS[problem.code];
    if (ending || !this.sitting) this.end(ending ?? "refused");
    else this.line.retry();
  }

  private show(view: RoomView): void {
    if (this.sitting?.isAt(view)) this.sitting.show(view);
    else this.sit(view);
    if (this.status.peek().is === "present") return;

    this.status.value = { is: "present" };
    this.sitting!.sendDraft();
    this.outbox.resend();
    this.checkBuild();
  }

  /** Once for each build, and not before there is a seat to come back to. */
  private checkBuild(): void {
    if (this.status.peek().is !== "present" || this.serverBuild === this.checkedBuild) return;
    this.checkedBuild = this.serverBuild;
    if (this.serverBuild) catchUp(this.serverBuild);
  }

  private sit(view: RoomView): void {
    this.sitting?.close();
    // A draft from before a takeover would hide what has been sent since.
    const draft = takeoverIn(view)?.sent.length ? null : findTicket(this.code)?.draft;
    this.sitting = new Sitting(this.me, view, {
      now: () => this.line.clock.now(),
      send: (command) => this.send(command),
      transmit: (frame) => this.transmit(frame),
      note: (news) => this.note(news),
    }, draft);
    this.seat.value = this.sitting.seat;
  }

  private async send(command: { type: string }): Promise<Problem | null> {
    if (this.status.peek().is === "ended") return CLOSED;
    if (command.type !== "leave") return this.outbox.post(command);

    // Leaving is meant for any moment, and the socket may close before it is acknowledged.
    this.leaving = true;
    const problem = await this.outbox.post({ type: "leave" });
    if (!problem) this.end("left");
    this.leaving = false;
    return problem;
  }

  private transmit(frame: ClientFrame): void {
    if (this.status.peek().is === "present") this.line.send(frame);
  }

  private note(news: Partial<Ticket>): void {
    if (this.token) keepTicket(this.code, this.token, news);
  }

  private end(how: Ending): void {
    this.close();
    if (this.token && how !== "replaced" && how !== "refused") dropTicket(this.token);
    const { code, message } = this.lastRefusal ?? CLOSED;
    this.status.value = { is: "ended", how: this.leaving ? "left" : how, code, message };
  }
}
