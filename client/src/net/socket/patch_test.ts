import assert from "node:assert/strict";
import { pass, seated, test } from "../rig.ts";
import { patched } from "./patch.ts";

Deno.test("a patch sets, removes and moves, and shares the rest", () => {
  const old = { same: {}, gone: 1, log: [{ word: "OAK" }, 2], sheets: [{ id: 1 }, { id: 2 }] };
  const now = patched(old, {
    gone: [],
    turn: [null],
    log: { from: -1, 0: [3] },
    sheets: { length: 3, 1: { sum: [8] }, 2: [[]] },
  }) as typeof old;
  assert.deepEqual(now, {
    same: {},
    turn: null,
    log: [3, { word: "OAK" }],
    sheets: [{ id: 1 }, { id: 2, sum: 8 }, []],
  });
  assert.equal(now.same, old.same);
  assert.equal(now.log[1], old.log[0]);
  assert.equal(now.sheets[0], old.sheets[0]);
  assert.deepEqual([old.gone, old.sheets[1]], [1, { id: 2 }]);
});

test("a visit follows patches, and asks for the whole view again if it misses one", () => {
  const { seat, wires, wire } = seated();
  wire().say({ type: "patch", number: 2, patch: { moment: { round: [2] } } });
  assert.equal(seat.view.value.moment.round, 2);

  wire().say({ type: "patch", number: 4, patch: { moment: { round: [4] } } });
  assert.equal(seat.view.value.moment.round, 2);
  pass(400);
  assert.equal(wires.length, 2);
  wire().admit(4);
  assert.equal(seat.view.value.moment.round, 4);
});
