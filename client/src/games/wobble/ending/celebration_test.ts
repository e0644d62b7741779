import assert from "node:assert/strict";
import type { View } from "../protocol.ts";
import { celebrates } from "./celebration.ts";

/** Who has confetti, of a detective, the chair's owner and the shared screen. */
function confetti(winner: View["winner"], holder: "mo" | "house") {
  const players = [{ id: "ann", role: "detective" }, { id: holder, role: "mastermind" }];
  const view = { winner, players, chair: { holder, owner: "mo" } } as View;
  return ["ann", "mo", null].filter((me) => celebrates(view, me));
}

Deno.test("the winners and the onlookers have confetti", () => {
  assert.deepEqual(confetti("detectives", "mo"), ["ann", null]);
  assert.deepEqual(confetti("mastermind", "mo"), ["mo", null]);
});

Deno.test("a mastermind who stepped away has none, whoever wins", () => {
  assert.deepEqual(confetti("detectives", "house"), ["ann", null]);
  assert.deepEqual(confetti("mastermind", "house"), []);
});
