import assert from "node:assert/strict";
import { test } from "../../../net/rig.ts";
import type { View } from "../protocol.ts";
import { keepRecord, keptRecord } from "./kept.ts";

const STANDING = { level: 31.5, evidence: 40, cases: 3, solved: 2 };
const ME = { id: "me", computer: null };

function room(cases: number, changes: object = {}): View {
  const record = { rank: "Sergeant", stars: 3, standing: { ...STANDING, cases } };
  const players = [ME, { id: "robot", computer: "sharp" }];
  return { record, players, watchers: [], night: { matches: [] }, ...changes } as unknown as View;
}

test("a player alone with computers keeps their record", () => {
  keepRecord(room(3), "me", false);
  assert.deepEqual(keptRecord(), { rank: "Sergeant", standing: STANDING });
});

test("a record that others had a hand in is not kept, even when they have gone", () => {
  keepRecord(room(3, { watchers: [{ id: "friend" }] }), "me", true);
  keepRecord(room(3, { night: { matches: [{ placings: [{ player: "friend" }] }] } }), "me", true);
  keepRecord(room(3), null, true);
  assert.equal(keptRecord(), null);
});

test("a shorter record takes the place of a longer only by being played for", () => {
  keepRecord(room(3), "me", false);
  keepRecord(room(0), "me", false);
  assert.equal(keptRecord()?.standing.cases, 3);
  keepRecord(room(2), "me", true);
  assert.equal(keptRecord()?.standing.cases, 2);
});

test("whatever else is in storage counts as no record", ({ globals }) => {
  const flawed = [{ level: 101 }, { level: "9" }, { cases: -1 }, { solved: 0.5 }, {
    evidence: null,
  }]
    .map((flaw) => JSON.stringify({ rank: "Cadet", standing: { ...STANDING, ...flaw } }));
  for (const text of ["{", "7", "[]", '"Cadet"', '{"rank":"Cadet","standing":1}', ...flawed]) {
    globals.localStorage.set("parlour.wobble.casebook", text);
    assert.equal(keptRecord(), null, text);
  }
});
