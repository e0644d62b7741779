import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { weigh } from "./budget.ts";

Deno.test("a game weighs what it needs, once each, and nothing else", () => {
  const files = new Map([
    ["entry", { content: "entry", needs: ["kit"] }],
    ["kit", { content: "kit ".repeat(100), needs: ["entry"] }],
    ["game", { content: "game", needs: ["kit", "style"] }],
    ["style", { content: "style", needs: [] }],
    ["other", { content: "another game", needs: ["kit"] }],
  ]);
  const needed = ["entry", "kit", "game", "style"].map((name) =>
    gzipSync(files.get(name)!.content).length
  );
  assert.equal(weigh(files, ["entry", "game"]), needed.reduce((sum, bytes) => sum + bytes));
});
