import assert from "node:assert/strict";
import type { Dailies, OwnGo } from "../../net/protocol.ts";
import { goToOpen, leftOver } from "./resuming.ts";

const TODAY = "2027-03-15";

function go(date: string, ranked: boolean, code = ""): OwnGo {
  return {
    kind: "dabble",
    date,
    ranked,
    late: false,
    number: 1,
    name: "Ada",
    code,
    token: "",
    result: null,
    replay: null,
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
    more_puzzles: [],
    more_unfinished: [],
  };
}

Deno.test("a reload just after midnight carries on, and the next morning starts afresh", () => {
  const late = go("2027-03-14", true);
  assert.equal(goToOpen(day(null, late), { kind: "dabble" }, () => true), late);
  assert.equal(goToOpen(day(null, late), { kind: "dabble" }, () => false), undefined);
});

Deno.test("unfinished practice resumes at its own address, and hides no result", () => {
  const [result, second, third] = [go(TODAY, true), go(TODAY, false, "B"), go(TODAY, false, "C")];
  const opened = (date?: string, which?: string) =>
    goToOpen(day(result, third, second), { kind: "dabble", date, which }, () => true);
  assert.deepEqual([opened(), opened(TODAY)], [result, result]);
  assert.deepEqual([opened(TODAY, "B"), opened(TODAY, "again")], [second, third]);
});

Deno.test("every unfinished go is on a card or is left over", () => {
  const [first, second, old] = [go(TODAY, true), go(TODAY, false), go("2027-01-01", false)];
  assert.deepEqual(leftOver(day(null, first, second, old)), [second, old]);
  assert.deepEqual(leftOver(day(first, second)), [second]);
});
