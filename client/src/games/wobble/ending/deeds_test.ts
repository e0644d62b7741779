import assert from "node:assert/strict";
import { sheet } from "../../crossword/testing.ts";
import { guessed, person, tried, viewOf } from "../testing.ts";
import { creditsOf } from "./deeds.ts";

function credits(fields: Parameters<typeof viewOf>[0]): string[] {
  return creditsOf(viewOf(fields)).map(({ player, role, deeds }) =>
    `${player.name}, ${role}: ${deeds.join("; ")}`
  );
}

Deno.test("each is credited with their own cracks, leads and tips, the best first", () => {
  const sheets = [
    guessed(1, tried("ENVY", "BBBB")),
    guessed(
      2,
      tried("MILK", "...."),
      tried("SOUP", "L.B.", "Mum"),
      tried("PLUM", "BBBB", "Mum", "Gran"),
    ),
  ];
  assert.deepEqual(credits({ sheets, tips_sent: { Gran: 3 } }), [
    "Dad, detective: Cracked ENVY first go; Ruled out every letter of MILK",
    "Mum, detective: Cracked PLUM; Found 2 letters with SOUP",
    "Gran, deputy: Tip cracked PLUM; Sent 3 tips",
  ]);
});

Deno.test("one who did nothing still has a kind word, and a mere watcher is left out", () => {
  const watchers = [person("Gran"), person("Nosy")];
  assert.deepEqual(credits({ players: [], watchers }), ["Gran, deputy: Stood by the team"]);
});

Deno.test("a person in the chair is credited with their best secret, unless they stepped away", () => {
  const sheets = [sheet(1, { word: "MILK" }), sheet(2, { word: "QUIZ", points: 17 })];
  const table = { sheets, deputies: [], players: [], watchers: [person("Mo")] };
  assert.deepEqual(credits({ ...table, chair: { holder: "Mo", owner: "Mo" } }), [
    "Mo, mastermind: Kept QUIZ secret to the end; Led the chase for 2 rounds",
  ]);
  assert.deepEqual(credits({ ...table, chair: { holder: "house", owner: "Mo" } }), [
    "Mo, mastermind: Had a hand in the plot",
  ]);
});
