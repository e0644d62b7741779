import assert from "node:assert/strict";
import type { Happening } from "./protocol.ts";
import { newsworthy } from "./timing.ts";

function news(kinds: string): string {
  const happenings = kinds.split(" ").map((kind) => ({ kind }) as Happening);
  return newsworthy(happenings).map(({ kind }) => kind).join(" ");
}

Deno.test("a free crack stays in the news when words go down with it", () => {
  assert.equal(news("guessed cascade laid"), "cascade laid");
  assert.equal(news("team_passed cascade charge laid bonus laid"), "cascade laid");
  assert.equal(news("guessed cascade laid guessed"), "guessed");
});

Deno.test("a power stays in the news through one more move", () => {
  assert.equal(news("power guessed cracked"), "power guessed cracked");
  assert.equal(news("power guessed laid"), "laid");
  assert.deepEqual(newsworthy([]), []);
});
