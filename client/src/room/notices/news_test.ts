import assert from "node:assert/strict";
import type { TableView } from "../game.ts";
import { newsBetween } from "./news.ts";

const PLAYERS = [{ id: "p1", name: "Ada" }, { id: "p2", name: "Bo" }];
const JOINED = { id: 1, kind: "joined", name: "Bo" } as const;

function view(changes: Partial<TableView>): TableView {
  const table = { game: "wobble", host: "p1", absent_host: null, players: PLAYERS, watchers: [] };
  return { ...table, notices: [JOINED], votes: [], ...changes } as TableView;
}

function told(me: string | null, before: Partial<TableView>, after: Partial<TableView>): string[] {
  return newsBetween(view(before), view(after), me, (game) => game.toUpperCase())
    .map(({ name, text }) => `${name} ${text}`);
}

Deno.test("everyone hears that the host ended one game and chose another", () => {
  const notices = [JOINED, { id: 2, kind: "ended", name: "Ada" } as const];
  assert.deepEqual(told(null, {}, { game: "quiz", notices }), [
    "Ada ended the game",
    "Ada chose QUIZ",
  ]);
});

Deno.test("only the host hears of a vote, and only when it is cast or changed", () => {
  const vote = (game: string) => ({ votes: [{ player: "p2", game }] });
  assert.deepEqual(told("p1", {}, vote("quiz")), ["Bo votes for QUIZ"]);
  assert.deepEqual(told("p1", vote("quiz"), vote("wobble")), ["Bo votes for WOBBLE"]);
  assert.deepEqual(told("p1", vote("quiz"), vote("quiz")), []);
  assert.deepEqual(told("p1", vote("quiz"), {}), []);
  assert.deepEqual(told("p2", {}, vote("quiz")), []);
  assert.deepEqual(told(null, {}, { ...vote("quiz"), host: null }), []);
});

Deno.test("a stand-in is told apart from a new host, and so is the host's return", () => {
  const standing = { host: "p2", absent_host: "p1" };
  assert.deepEqual(told(null, {}, { host: "p2" }), ["Bo is now the host"]);
  assert.deepEqual(told(null, {}, standing), ["Bo is standing in for \u2068Ada\u2069"]);
  assert.deepEqual(told(null, standing, standing), []);
  assert.deepEqual(told(null, standing, {}), ["Ada is back, and is the host again"]);
});
