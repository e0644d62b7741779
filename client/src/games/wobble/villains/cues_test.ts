import assert from "node:assert/strict";
import { CRACKED, GUESSED, guessed, tried, viewOf } from "../testing.ts";
import { lineFor, promptOf } from "./cues.ts";
import { villainOf } from "./culprit.ts";
import { SCRIPTS } from "./lines/scripts.ts";

const scripts = await Promise.all(
  Object.values(SCRIPTS).map(async (load) => (await load()).default),
);

Deno.test("the house plays the case's villain, or its card's, or itself; a person plays none", () => {
  const powers = {
    cards: [{ id: "doctor_dee", name: "Doctor Dee", side: "mastermind", holder: "house" }],
  };
  assert.equal(villainOf(viewOf())?.id, "wordsmith");
  assert.equal(villainOf(viewOf({ case: null, powers }))?.name, "Doctor Dee");
  assert.equal(villainOf(viewOf({ case: null }))?.id, "house");
  assert.equal(villainOf(viewOf({ powers, chair: { holder: "Mo", owner: "Mo" } })), null);
});

Deno.test("a villain speaks to the newest thing worth a remark", () => {
  const laid = (points: number) => ({ kind: "laid", points });
  const after = (marks: string) => ({ sheets: [guessed(1, tried("ENVY", marks))] });
  const cues = {
    opening: { round: 1, happenings: [laid(20)] },
    big_word: { happenings: [laid(20)] },
    laid: { ...after("L..."), happenings: [laid(4), GUESSED] },
    clean_miss: { ...after("...."), happenings: [laid(4), GUESSED] },
    near_miss: { ...after("BB.B"), happenings: [GUESSED] },
    crack: { ...after("BBBB"), happenings: [GUESSED, CRACKED] },
    close_gap: { happenings: [CRACKED], scores: { mastermind: 50, detectives: 45 } },
    last_round: { last_round: true, happenings: [laid(20)] },
    arrest: { winner: "detectives" },
    getaway: { winner: "mastermind" },
  };
  assert.deepEqual(
    Object.values(cues).map((each) => promptOf(viewOf(each)).cue),
    Object.keys(cues),
  );
});

Deno.test("eight cracks in a case draw eight different protests", () => {
  const cracks = [...Array(8).keys()].map((id) => guessed(id, tried("ENVY", "BBBB")));
  const prompts = cracks.map((_, last) =>
    promptOf(viewOf({ sheets: cracks.slice(0, last + 1), happenings: [CRACKED] }))
  );
  for (const script of scripts) {
    assert.equal(new Set(prompts.map((prompt) => lineFor(script, prompt, 1))).size, 8);
  }
});

Deno.test("a villain who comes round again, next match or five on, opens and ends differently", () => {
  for (const script of scripts) {
    for (const cue of ["opening", "last_round", "arrest", "getaway"] as const) {
      const [first, ...later] = [1, 2, 6].map((match) => lineFor(script, { cue, turn: 0 }, match));
      assert.ok(!later.includes(first!), first);
    }
  }
});

Deno.test("every line is one villain's own, and short enough for the bubble", () => {
  const lines = scripts.flatMap((script) => Object.values(script).flat());
  assert.equal(new Set(lines).size, lines.length);
  assert.deepEqual(lines.filter((line) => line.length > 70), []);
});
