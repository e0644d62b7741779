import assert from "node:assert/strict";
import { readAddress } from "./address.ts";

Deno.test("a route is a page, the rest of its path and a query", () => {
  const { page, rest, query } = readAddress("join/B%20CDF/more?watch");
  assert.deepEqual([page, rest, query.has("watch")], ["join", "B CDF/more", true]);
});

Deno.test("a broken escape is kept as it was typed", () => {
  for (const broken of ["%E0", "%", "BC%ZZ", "%ED%A0%80"]) {
    assert.equal(readAddress(`join/${broken}?%`).rest, broken);
  }
});
