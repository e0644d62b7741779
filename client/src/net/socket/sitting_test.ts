import assert from "node:assert/strict";
import { arrive, CODE, pass, seated, test } from "../rig.ts";
import { findTicket } from "../tickets.ts";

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

for (const [match, round, drafts] of [[1, 1, ["CAT"]], [1, 2, []], [2, 1, []]] as const) {
  const fate = drafts.length ? "kept" : "dropped";
  test(`the first round's draft is ${fate} on a reload in match ${match}, round ${round}`, () => {
    const before = seated();
    before.seat.draft("CAT");
    before.visit.close();

    const { visit, wire } = arrive({ type: "join", token: findTicket(CODE)!.token });
    wire().admit(round, match);
    assert.deepEqual(Object.values(visit.seat.value!.drafts.value), drafts);
    assert.deepEqual(wire().heard("draft").map(({ draft }) => draft), drafts);
  });
}

test("a draft names the moment in which it was typed", () => {
  const { seat, wire } = seated();
  wire().show(3);
  seat.draft("CAT");
  assert.deepEqual(wire().heard("draft"), [
    { type: "draft", draft: "CAT", match: 1, round: 3, stage: "thinking" },
  ]);
});

test("a preview that comes after its moment is dropped", () => {
  const { seat, wire } = seated();
  seat.draft("CAT");
  wire().say({ type: "preview", draft: "CAT", preview: 5 });
  assert.deepEqual(seat.preview.value, { draft: "CAT", preview: 5 });
  wire().show(2);
  wire().say({ type: "preview", draft: "CAT", preview: 5 });
  assert.equal(seat.preview.value, null);
});

test("each match has a seat of its own, which starts empty and never sees another's view", () => {
  const { visit, seat, wire } = seated();
  seat.draft("CAT");
  wire().say({ type: "preview", draft: "CAT", preview: 5 });
  wire().show(1);
  assert.equal(visit.seat.value, seat);

  wire().show(1, 2, "letters-numbers");
  const next = visit.seat.value!;
  assert.deepEqual([seat.view.value.game, next.view.value.game], ["wobble", "letters-numbers"]);
  assert.deepEqual([next.drafts.value, next.preview.value], [{}, null]);
  assert.equal(findTicket(CODE)!.game, "letters-numbers");
});

test("what is done on a finished match's screen stays in that match", () => {
  const { visit, seat, wire } = seated();
  seat.draft("CA");
  seat.draft("CAT");
  wire().show(1, 2);
  seat.draft("CATS");
  seat.send({ type: "pass" });
  pass(200);
  assert.deepEqual(wire().heard("draft").map(({ draft }) => draft), ["CA"]);
  assert.deepEqual(visit.seat.value!.drafts.value, {});
  assert.equal(findTicket(CODE)!.draft, null);
  assert.partialDeepStrictEqual(wire().heard("command"), [{ command: { match: 1 } }]);
});
