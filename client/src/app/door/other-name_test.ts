import assert from "node:assert/strict";
import { otherName } from "./other-name.ts";

Deno.test("namesakes are numbered", () => {
  assert.deepEqual(["Sam", "Sam 2", "Sam 9", "R2", "Class of 1999"].map(otherName), [
    "Sam 2",
    "Sam 3",
    "Sam 10",
    "R2 2",
    "Class of 1999 2",
  ]);
});

Deno.test("a long name makes room for its number, and no character is cut in half", () => {
  assert.equal(otherName("W".repeat(20)), `${"W".repeat(18)} 2`);
  assert.equal(otherName("🦊".repeat(20)), `${"🦊".repeat(18)} 2`);
});
