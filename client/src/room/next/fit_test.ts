import assert from "node:assert/strict";
import type { TableView } from "../game.ts";
import { fit } from "./fit.ts";

Deno.test("a game must seat the watchers too, but no computer and nobody who is sitting out", () => {
  const view = {
    players: [{ id: "a" }, { id: "b" }, { id: "robot", computer: "rookie" }],
    watchers: [{ id: "c" }, { id: "d" }, { id: "resting" }],
    sitting_out: ["resting"],
  } as unknown as TableView;
  assert.deepEqual([4, 3, 2].map((seats) => fit({ seats }, view)), [
    { everyone: true, text: "Everyone plays" },
    { everyone: false, text: "3 play, 1 watches" },
    { everyone: false, text: "2 play, 2 watch" },
  ]);
});

Deno.test("a game that needs company says so to somebody alone", () => {
  const view = { players: [{ id: "a" }], watchers: [], sitting_out: [] } as unknown as TableView;
  assert.deepEqual(fit({ seats: 16, fewest: 2 }, view), {
    everyone: false,
    text: "Needs 2 people",
  });
});
