import assert from "node:assert/strict";
import type { TableView } from "../game.ts";
import { hiddenAdvice, lockAdvice } from "./closure.ts";

function advice(me: string | null, connected = true): string[] {
  const players = [{ id: "p1", name: "Ada", connected }];
  const view = { host: "p1", players, watchers: [] } as unknown as TableView;
  return [lockAdvice(view, me), hiddenAdvice(view, me)]
    .map((text) => text.replace(/[\u2068\u2069]/g, ""));
}

Deno.test("the host is told what to do, and everyone else whom to ask", () => {
  assert.ok(advice("p1").every((text) => text.includes("Room settings")));
  for (const reader of ["p2", null]) {
    assert.deepEqual(advice(reader), ["Ada can unlock it.", "Ask Ada for the link."]);
  }
});

Deno.test("nobody is sent to a host who is not there", () => {
  assert.ok(advice(null, false).every((text) => !text.includes("Ada")));
});
