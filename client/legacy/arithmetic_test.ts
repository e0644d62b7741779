import { strictEqual } from "node:assert";
import { decide } from "./arithmetic.ts";

const pixels = (unit: string) => ({ em: 20, "%": 3 })[unit] ?? 1;

Deno.test("the winner keeps its units", () => {
  strictEqual(decide("min(2em, 50px)", pixels), "calc(2em)");
  strictEqual(decide("max(10%, 1em)", pixels), "calc(10%)");
  strictEqual(decide("min (3, 1)", pixels), "calc(1)");
});

Deno.test("products come before sums, and comparisons may be nested", () => {
  strictEqual(decide("max(10px + 2 * 5px, 30px)", pixels), "calc(30px)");
  strictEqual(decide("min(90px / 3 - 10px, max(1px, 2em))", pixels), "calc(90px / 3 - 10px)");
});

Deno.test("a clamp's floor beats its ceiling", () => {
  strictEqual(decide("clamp(1px, 5px, 9px)", pixels), "calc(5px)");
  strictEqual(decide("clamp(1px, 50px, 9px)", pixels), "calc(9px)");
  strictEqual(decide("clamp(20px, 5px, 9px)", pixels), "calc(20px)");
});
