import assert from "node:assert/strict";
import { mock } from "node:test";
import type { ClientFrame, RoomView, ServerFrame } from "./protocol.ts";
import { dropTicket, findTicket } from "./tickets.ts";
import { type Greeting, Visit } from "./visit.ts";

const CODE = "BCDF";
const TOKEN = "secret";

/** The server's end of a socket. */
class Wire {
  readyState: number = WebSocket.CONNECTING;
  sent: ClientFrame[] = [];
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

  show(round: number) {
    const view: Partial<RoomView> = {
      phase: "playing",
      moment: { match: 1, round, stage: "thinking" },
    };
    this.say({ type: "view", view });
  }

  admit(round = 1) {
    this.open();
    this.say({ type: "welcome", token: TOKEN, player: "p1" });
    this.show(round);
  }

  heard<Type extends ClientFrame["type"]>(type: Type) {
    return this.sent.filter((frame): frame is Extract<ClientFrame, { type: Type }> =>
      frame.type === type
    );
  }
}

function arrive(greeting: Greeting = { type: "join", name: "Ada" }) {
  const wires: Wire[] = [];
  const visit = new Visit(CODE, greeting, () => {
    wires.push(new Wire());
    return wires.at(-1) as unknown as WebSocket;
  });
  return { visit, wires, wire: () => wires.at(-1)! };
}

function seated() {
  const arrival = arrive();
  arrival.wire().admit();
  return { ...arrival, seat: arrival.visit.seat.value! };
}

function pass(milliseconds: number) {
  for (let passed = 0; passed < milliseconds; passed += 10) mock.timers.tick(10);
}

function test(name: string, body: () => void | Promise<void>) {
  Deno.test(name, async () => {
    // As in a browser that blocks storage, which also keeps the tests off the disk.
    Object.defineProperty(globalThis, "localStorage", { value: undefined, configurable: true });
    mock.timers.enable({ apis: ["setTimeout", "setInterval", "Date"], now: 1_000_000 });
    try {
      await body();
    } finally {
      mock.timers.reset();
      dropTicket(TOKEN);
    }
  });
}

test("an unanswered command goes again on the next socket, unchanged", async () => {
  const { seat, wires, wire } = seated();
  const answer = seat.send({ type: "pass" });
  const [first] = wire().heard("command");
  assert.deepEqual(first!.command, { type: "pass", match: 1, round: 1, stage: "thinking" });

  wire().onclose!({ code: 1006 });
  pass(400);
  assert.equal(wires.length, 2);
  wire().admit(2);
  assert.deepEqual(wire().heard("join"), [{ type: "join", token: TOKEN }]);
  assert.deepEqual(wire().heard("command"), [first]);

  wire().say({ type: "ack", id: first!.id });
  assert.equal(await answer, null);
  pass(4500);
  assert.equal(wire().heard("command").length, 1);
});

test("a refusal goes to the command that it is about", async () => {
  const { seat, wire } = seated();
  const answers = [seat.send({ type: "pass" }), seat.send({ type: "pass" })];
  const [first, second] = wire().heard("command");
  wire().say({ type: "refused", id: second!.id, code: "stale", message: "Too late." });
  wire().say({ type: "ack", id: first!.id });
  assert.deepEqual(await Promise.all(answers), [null, { code: "stale", message: "Too late." }]);
});

test("a command that the server cannot save yet is kept until it can", async () => {
  const { visit, seat, wire } = seated();
  const answer = seat.send({ type: "pass" });
  const [command] = wire().heard("command");
  wire().say({ type: "refused", id: command!.id, code: "unavailable", message: "Disk full." });
  assert.equal(visit.holdUp.value, "Disk full.");
  pass(3000);
  assert.deepEqual(wire().heard("command"), [command, command]);
  wire().say({ type: "ack", id: command!.id });
  assert.equal(await answer, null);
  assert.equal(visit.holdUp.value, null);
});

test("fast typing shows at once, is sent ten times a second, and ends with the last draft", () => {
  const { seat, wire } = seated();
  for (let count = 1; count <= 100; count++) {
    seat.draft(count);
    assert.equal(seat.drafts.value.p1, count);
    pass(10);
  }
  pass(200);
  assert.equal(wire().heard("draft").length, 11);
  assert.equal(wire().heard("draft").at(-1)!.draft, 100);
});

test("a draft that is being held back goes before a command", () => {
  const { seat, wire } = seated();
  seat.draft("CA");
  seat.draft("CAT");
  seat.send({ type: "answer" });
  assert.deepEqual(wire().sent.slice(-2).map((frame) => frame.type), ["draft", "command"]);
  assert.equal(wire().heard("draft").at(-1)!.draft, "CAT");
});

test("drafts end when the game moves on", () => {
  const { seat, wire } = seated();
  seat.draft("CA");
  seat.draft("CAT");
  wire().say({ type: "draft", player: "p2", draft: "DOG" });
  wire().show(1);
  assert.deepEqual(seat.drafts.value, { p1: "CAT", p2: "DOG" });
  wire().show(2);
  pass(200);
  assert.deepEqual(seat.drafts.value, {});
  assert.equal(wire().heard("draft").length, 1);
});

for (const [round, drafts] of [[1, ["CAT"]], [2, []]] as const) {
  test(`a draft from round 1 is ${drafts.length ? "kept" : "dropped"} on a reload in round ${round}`, () => {
    const before = seated();
    before.seat.draft("CAT");
    before.visit.close();

    const { visit, wire } = arrive({ type: "join", token: findTicket(CODE)!.token });
    wire().admit(round);
    assert.deepEqual(Object.values(visit.seat.value!.drafts.value), drafts);
    assert.deepEqual(wire().heard("draft").map(({ draft }) => draft), drafts);
  });
}

test("a socket that falls silent is replaced", () => {
  const { visit, wires } = seated();
  pass(10_900);
  assert.equal(visit.status.value.is, "present");
  pass(600);
  assert.equal(visit.status.value.is, "reconnecting");
  assert.equal(wires.length, 2);
});

test("waking dials at once, however long the retries had grown", () => {
  const { visit, wires, wire } = seated();
  for (let failures = 0; failures < 6; failures++) {
    pass(5000);
    wire().onclose!({ code: 1006 });
  }
  const dialled = wires.length;
  visit.wake();
  assert.equal(wires.length, dialled + 1);
});

for (const [code, how, kept] of [[4401, "seat lost", false], [4409, "replaced", true]] as const) {
  test(`closing with ${code} is final`, async () => {
    const { visit, seat, wires, wire } = seated();
    const answer = seat.send({ type: "pass" });
    wire().say({ type: "refused", id: null, code: "any", message: "The reason." });
    wire().onclose!({ code });
    visit.wake();
    pass(20_000);
    assert.equal(wires.length, 1);
    assert.deepEqual(visit.status.value, { is: "ended", how, message: "The reason." });
    assert.equal((await answer)?.code, "closed");
    assert.equal(findTicket(CODE) !== undefined, kept);
  });
}

test("a seat's holder keeps trying while the server cannot let them back in", () => {
  const { visit, wire } = seated();
  wire().onclose!({ code: 1006 });
  pass(400);
  wire().open();
  wire().say({ type: "refused", id: null, code: "unavailable", message: "Not now." });
  pass(800);
  wire().admit();
  assert.equal(visit.status.value.is, "present");
});

test("the clock follows the server, and a slow answer does not spoil it", () => {
  const { seat, wire } = seated();
  const server = () => Date.now() - 300_000;
  wire().say({ type: "pong", now: server(), build: "" });
  assert.equal(seat.now(), server());

  pass(5000);
  const answeredAt = server();
  pass(3000);
  wire().say({ type: "pong", now: answeredAt, build: "" });
  assert.equal(seat.now(), server());
});
