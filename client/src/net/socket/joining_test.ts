import assert from "node:assert/strict";
import { arrive, CODE, pass, seated, test, TOKEN } from "../rig.ts";
import { findTicket } from "../tickets.ts";

test("every join asks first, and names the same device", () => {
  const joins = ["Ada", "Bo"].flatMap((name) => {
    const { wire } = arrive({ type: "join", name });
    wire().open();
    return wire().heard("join");
  });
  assert.deepEqual(joins.map(({ ask }) => ask), [true, true]);
  assert.match(joins[0]!.device!, /^[0-9a-f]{32}$/);
  assert.equal(joins[1]!.device, joins[0]!.device);
});

test("a seat that was taken back once is not taken again by a later socket", () => {
  const { wires, wire } = arrive({ type: "join", token: TOKEN, ask: false });
  wire().admit();
  wire().onclose!({ code: 1006 });
  pass(400);
  wire().open();
  assert.deepEqual(wires.map((each) => each.heard("join")[0]!.ask), [false, true]);
});

for (
  const [code, how, kept] of [["seat_in_use", "replaced", true], ["moved", "moved", false]] as const
) {
  test(`a phone that wakes to ${code} stops asking`, () => {
    const { visit, wires, wire } = seated();
    wire().onclose!({ code: 1006 });
    pass(400);
    wire().open();
    wire().say({ type: "refused", id: null, code, message: "Why." });
    pass(20_000);
    assert.equal(wires.length, 2);
    assert.deepEqual(visit.status.value, { is: "ended", how, code, message: "Why." });
    assert.equal(findTicket(CODE) !== undefined, kept);
  });
}

for (const [sent, draft] of [[[], "CAT"], [["Answered DOG"], undefined]] as const) {
  test(`after a takeover that sent ${sent.length} commands, the kept draft is ${draft}`, () => {
    const { seat } = seated();
    seat.draft("CAT");
    const { visit, wire } = arrive({ type: "join", token: TOKEN, ask: false });
    wire().open();
    wire().say({ type: "welcome", token: TOKEN, player: "p1" });
    wire().say({ type: "view", view: { ...seat.view.value, takeover: { sent } } });
    assert.equal(visit.seat.value!.drafts.value.p1, draft);
  });
}
