import assert from "node:assert/strict";
import { withHeadStart, withTarget } from "./race.ts";

Deno.test("a head start takes the target with it, as far as a target can go", () => {
  assert.deepEqual(withHeadStart({ head_start: 45, target: 50 }, 50), {
    head_start: 50,
    target: 55,
  });
  assert.deepEqual(withHeadStart({ head_start: 95, target: 150 }, 100), {
    head_start: 100,
    target: 150,
  });
  assert.deepEqual(withHeadStart({ head_start: 15, target: 20 }, 10), {
    head_start: 10,
    target: 20,
  });
});

Deno.test("a target moves the head start only when it comes down to it", () => {
  assert.deepEqual(withTarget({ head_start: 42, target: 50 }, 45), { head_start: 42, target: 45 });
  assert.deepEqual(withTarget({ head_start: 45, target: 50 }, 45), { head_start: 40, target: 45 });
});
