import assert from "node:assert/strict";
import { readCode } from "./code.ts";

Deno.test("a code is read however it is typed or pasted", () => {
  for (
    const typed of ["bcdf", " B-C d–F ", "ＢＣＤＦ", "http://10.0.0.2:8000/games/join/BCDF?watch"]
  ) {
    assert.equal(readCode(typed), "BCDF");
  }
});
