import assert from "node:assert/strict";
import { arrive, BUILD, CODE, pass, seated, test, TOKEN } from "../rig.ts";
import { deviceSecret } from "../device.ts";
import { findTicket } from "../tickets.ts";

const byToken = () => ({
  type: "join",
  token: TOKEN,
  ask: true,
  device: deviceSecret(),
  features: ["patch"],
});

test("an unanswered command goes again on the next socket, unchanged", async () => {
  const { seat, wires, wire } = seated();
  const answer = seat.send({ type: "pass" });
  const [first] = wire().heard("command");
  assert.deepEqual(first!.command, { type: "pass", match: 1, round: 1, stage: "thinking" });

  wire().onclose!({ code: 1006 });
  pass(400);
  assert.equal(wires.length, 2);
  wire().admit(2);
  assert.deepEqual(wire().heard("join"), [byToken()]);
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
    assert.deepEqual(visit.status.value, { is: "ended", how, code: "any", message: "The reason." });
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
  wire().pong(BUILD, server());
  assert.equal(seat.now(), server());

  pass(5000);
  const answeredAt = server();
  pass(3000);
  wire().pong(BUILD, answeredAt);
  assert.equal(seat.now(), server());
});

test("a ticket from the first release opens its seat, without a draft that names no match", (tab) => {
  const draft = { moment: "playing 1 thinking", value: "CAT" };
  const ticket = { code: CODE, token: TOKEN, usedAt: 1, game: "wobble", phase: "playing", draft };
  tab.globals.localStorage.setItem("parlour.tickets", JSON.stringify([ticket]));
  const { visit, wire } = arrive({ type: "join", token: findTicket(CODE)!.token });
  wire().admit();
  assert.deepEqual(wire().heard("join"), [byToken()]);
  assert.deepEqual(visit.seat.value!.drafts.value, {});
});
