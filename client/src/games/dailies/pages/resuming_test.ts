import assert from "node:assert/strict";
import type { Dailies, OwnGo } from "../../../net/protocol.ts";
import { goToOpen } from "./resuming.ts";

const TODAY = "2027-03-15";

function go(date: string, ranked: boolean): OwnGo {
  return {
    kind: "dabble",
    date,
    ranked,
    number: 1,
    name: "Ada",
    code: "",
    token: "",
    result: null,
  };
}

function day(finished: OwnGo | null, ...unfinished: OwnGo[]): Dailies {
  return {
    date: TODAY,
    number: 1,
    today: TODAY,
    first_date: TODAY,
    next_in: 1,
    name: "Ada",
    name_is_taken: false,
    puzzles: [{ kind: "dabble", title: "Dabble", players: 0, ranked: true, finished, streak: 0 }],
    unfinished,
  };
}

Deno.test("a reload just after midnight carries on, and the next morning starts afresh", () => {
  const late = go("2027-03-14", true);
  assert.equal(goToOpen(day(null, late), "dabble", undefined, () => true), late);
  assert.equal(goToOpen(day(null, late), "dabble", undefined, () => false), undefined);
});

Deno.test("unfinished practice resumes at its own address, and hides no result", () => {
  const [result, practice] = [go(TODAY, true), go(TODAY, false)];
  assert.equal(goToOpen(day(result, practice), "dabble", TODAY, () => true), practice);
  assert.equal(goToOpen(day(result, practice), "dabble", undefined, () => true), result);
});
