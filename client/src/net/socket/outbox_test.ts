import assert from "node:assert/strict";
import { pass, seated, test } from "../rig.ts";

const STALE = { code: "stale", message: "Too late." };
const ANSWER = { type: "answer", text: "HOUND" };

function table() {
  const { visit, seat, wire } = seated();
  const reply = (nth: number, problem?: typeof STALE) => {
    const { id } = wire().heard("command")[nth]!;
    wire().say(problem ? { type: "refused", id, ...problem } : { type: "ack", id });
  };
  return { visit, seat, reply };
}

test("a move shows as waiting only while its answer is slow to come", () => {
  const { visit, seat, reply } = table();
  seat.send(ANSWER);
  pass(600);
  assert.equal(visit.waiting.value.length, 0);
  pass(200);
  assert.deepEqual(visit.waiting.value.map(({ text }) => text), ["HOUND"]);
  reply(0);
  assert.deepEqual([visit.waiting.value, visit.missed.value], [[], null]);
});

test("of the moves that waited and came too late, the player hears of their answer", () => {
  const { visit, seat, reply } = table();
  for (const move of [{ type: "unready" }, ANSWER, { type: "ready" }]) seat.send(move);
  pass(1000);
  for (const nth of [0, 1, 2]) reply(nth, STALE);
  assert.deepEqual([visit.missed.value?.move.text, visit.missed.value?.late], ["HOUND", true]);
});

test("a prompt refusal is left to its own control, unless an answer was just too late", () => {
  const { visit, seat, reply } = table();
  for (const move of [{ type: "ready" }, ANSWER, ANSWER]) seat.send(move);
  reply(0, STALE);
  reply(1, { code: "not_a_word", message: "No." });
  assert.equal(visit.missed.peek(), null);
  reply(2, STALE);
  assert.equal(visit.missed.value?.move.text, "HOUND");
});

test("a move that was sent twice and counted once is no miss", () => {
  const { visit, seat, reply } = table();
  seat.send(ANSWER);
  seat.send(ANSWER);
  pass(1000);
  reply(0);
  reply(1, STALE);
  assert.equal(visit.missed.value, null);
});
