import assert from "node:assert/strict";
import { paginate } from "./paging.ts";

Deno.test("pages are few and even, and hold everything once", () => {
  const pages = (text: string, most: number) => paginate([...text], most).map((p) => p.join(""));
  assert.deepEqual(pages("abcdefg", 6), ["abcd", "efg"]);
  assert.deepEqual(pages("abcdef", 6), ["abcdef"]);
  assert.deepEqual(pages("", 6), [""]);
});
