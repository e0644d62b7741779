import assert from "node:assert/strict";
import type { View } from "../protocol.ts";
import { asJudged, finishers, outcome, verdict } from "./verdict.ts";

type Finish = readonly [spent: number, arrested: boolean, score: number, won: boolean];

function ending(toBeat: number | null, ...finishes: Finish[]): View {
  const names = ["Owls", "Foxes"];
  const squads = finishes.map(([spent, arrested], at) => (
    { id: names[at], name: names[at], spent, status: arrested ? "arrested" : "out" }
  ));
  const places = finishes.map(([, , score, won], at) => (
    { squad: names[at], rank: won ? 1 : 2, score, won }
  ));
  return { house: 60, to_beat: toBeat, squads, result: { places } } as unknown as View;
}

Deno.test("a verdict says why the winners won", () => {
  const stories = [
    ending(15, [15, true, 64, true], [15, true, 60, false]),
    ending(15, [15, true, 60, true], [15, true, 60, true]),
    ending(null, [36, false, 40, true], [36, false, 12, false]),
    ending(null, [36, false, 0, false], [36, false, 0, false]),
  ].map((view) => verdict(view).story);
  assert.deepEqual(stories, [
    "The Owls win on points, after a tie at 15 guesses.",
    "The Owls and the Foxes share the arrest, in 15 guesses.",
    "The Owls came closest, and win.",
    "Nobody cracked a word.",
  ]);
});

Deno.test("a squad that fell short is reported as it stood at the winning guess", () => {
  const view = ending(14, [14, true, 62, true], [18, false, 50, false]);
  assert.deepEqual(finishers(view).map((each) => outcome(view, each)), [
    "Arrest in 14 guesses",
    "10 behind after 14 guesses",
  ]);
  assert.deepEqual(asJudged(view).map(({ spent }) => spent), [14, 14]);
  assert.equal(asJudged(view)[1]!.score, 50);
});
