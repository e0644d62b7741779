/** For the tests: a server, a browser and a clock that are all under their control. */

import { mock } from "node:test";
import { setImmediate } from "node:timers";
import type { ClientFrame, RoomView, ServerFrame } from "./protocol.ts";
import { type Greeting, Visit } from "./socket/visit.ts";
import { dropTicket } from "./tickets.ts";

export const CODE = "BCDF";
export const TOKEN = "secret";
export const BUILD = "first";

/** The server's end of a socket. */
class Wire {
  readyState: number = WebSocket.CONNECTING;
  sent: ClientFrame[] = [];
  private views = 0;
  onopen?(): void;
  onmessage?(event: { data: string }): void;
  onclose?(event: { code: number }): void;

  send(text: string) {
    this.sent.push(JSON.parse(text));
  }

  close() {
    this.readyState = WebSocket.CLOSED;
  }

  open() {
    this.readyState = WebSocket.OPEN;
    this.onopen?.();
  }

  say(frame: ServerFrame) {
    this.onmessage?.({ data: JSON.stringify(frame) });
  }

  show(round: number, match = 1, game = "wobble") {
    const moment = { match, round, stage: "thinking" };
    this.say({
      type: "view",
      number: ++this.views,
      view: { game, phase: "playing", moment } satisfies Partial<RoomView>,
    });
  }

  pong(build = BUILD, now = Date.now()) {
    this.say({ type: "pong", now, build, shared: null });
  }

  admit(round = 1, match = 1) {
    this.open();
    this.say({ type: "welcome", token: TOKEN, player: "p1" });
    this.show(round, match);
  }

  heard<Type extends ClientFrame["type"]>(type: Type) {
    return this.sent.filter((frame): frame is Extract<ClientFrame, { type: Type }> =>
      frame.type === type
    );
  }
}

const visits: Visit[] = [];

export function arrive(greeting: Greeting = { type: "join", name: "Ada" }) {
  const wires: Wire[] = [];
  const visit = new Visit(CODE, greeting, () => {
    wires.push(new Wire());
    return wires.at(-1) as unknown as WebSocket;
  });
  visits.push(visit);
  return { visit, wires, wire: () => wires.at(-1)! };
}

export function seated() {
  const arrival = arrive();
  arrival.wire().admit();
  return { ...arrival, seat: arrival.visit.seat.value! };
}

export function pass(milliseconds: number) {
  for (let passed = 0; passed < milliseconds; passed += 10) mock.timers.tick(10);
}

/** Let time pass for code that awaits it. */
export async function wait(milliseconds: number) {
  for (let passed = 0; passed <= milliseconds; passed += 100) {
    await new Promise((resolve) => setImmediate(resolve));
    mock.timers.tick(100);
  }
  await new Promise((resolve) => setImmediate(resolve));
}

class Shelf extends Map<string, string> {
  blocked = false;
  getItem = (key: string) => this.get(key) ?? null;
  removeItem = (key: string) => this.delete(key);

  setItem(key: string, value: string) {
    if (this.blocked) throw new Error("Storage is blocked.");
    this.set(key, value);
  }
}

/** The globals of a page. `status` is how the server answers it, and null is not at all. */
class Tab {
  reloads = 0;
  status: number | null = 200;
  readonly globals = {
    localStorage: new Shelf(),
    sessionStorage: new Shelf(),
    location: { reload: () => this.reloads++ },
    document: {
      baseURI: "http://127.0.0.1/",
      querySelector: () => ({ content: BUILD }),
      querySelectorAll: () => [],
    },
    fetch: () => this.status ? Promise.resolve({ status: this.status }) : Promise.reject(),
  };
}

export function test(name: string, body: (tab: Tab) => void | Promise<void>) {
  Deno.test(name, async () => {
    const tab = new Tab();
    for (const [name, value] of Object.entries(tab.globals)) {
      Object.defineProperty(globalThis, name, { value, configurable: true });
    }
    mock.timers.enable({ apis: ["setTimeout", "setInterval", "Date"], now: 1_000_000 });
    try {
      await body(tab);
    } finally {
      visits.splice(0).forEach((visit) => visit.close());
      mock.timers.reset();
      tab.globals.localStorage.blocked = false;
      dropTicket(TOKEN);
    }
  });
}
