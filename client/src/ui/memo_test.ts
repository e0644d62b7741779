import assert from "node:assert/strict";
import type { ComponentClass } from "preact";
import { memo } from "./memo.tsx";

Deno.test("a part is redrawn only for a prop that is another value, or has come or gone", () => {
  type Props = { guess: object; fresh?: boolean };
  const guess = {};
  const part = new (memo<Props>(() => null) as ComponentClass<Props>)({ guess, fresh: true });
  const redraws = (next: Props) => part.shouldComponentUpdate!(next, {}, {});
  assert.equal(redraws({ guess, fresh: true }), false);
  assert.equal(redraws({ guess: {}, fresh: true }), true);
  assert.equal(redraws({ guess }), true);
});
