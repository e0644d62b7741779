import assert from "node:assert/strict";
import type { Award, NightStanding } from "../../net/protocol.ts";
import { bestShown, runningOrder } from "./finale/ceremony.ts";
import { formerOrder, podium, unnamed } from "./places.ts";
import { lead, ordinal, placeAmong, shareText, verdict } from "./wording.ts";

/** Players A, B, C and so on, with these points. */
function table(...points: number[]): NightStanding[] {
  return points.map((own, colour) => {
    const name = String.fromCharCode(65 + colour);
    const rank = points.indexOf(own) + 1;
    return { player: name, name, colour, rank, points: own, gained: 0, played: 1, won: 0 };
  });
}

const names = (lines: readonly NightStanding[]) => lines.map(({ name }) => name).join("");
const steps = (...points: number[]) =>
  podium(table(...points)).map(({ rank, people }) => `${rank}${names(people)}`);
const plain = (text: string) => text.replace(/[\u2068\u2069]/g, "");

Deno.test("equals share a step, and use up those below it", () => {
  assert.deepEqual(steps(9, 8, 7, 6), ["1A", "2B", "3C"]);
  assert.deepEqual(steps(9, 9, 7, 7, 6), ["1AB", "3CD"]);
  assert.deepEqual(steps(9, 9, 9, 6), ["1ABC"]);
  assert.deepEqual(steps(9), ["1A"]);
  assert.deepEqual(steps(), []);
});

Deno.test("a tie too big to name on its step is listed with the rest", () => {
  assert.equal(names(unnamed(table(9, 8, 8, 8, 8, 1))), "F");
  assert.equal(names(unnamed(table(9, 8, 8, 8, 8, 8, 1))), "BCDEFG");
});

Deno.test("rows start from where they stood before the latest match", () => {
  const gains = [10, 2, 6];
  const standings = table(14, 12, 10).map((line, at) => ({ ...line, gained: gains[at]! }));
  assert.equal(names(formerOrder(standings)), "BAC");
});

Deno.test("the verdict is true of any table", () => {
  const said = (...points: number[]) => plain(verdict(table(...points)));
  assert.equal(said(), "What a night!");
  assert.equal(said(2), "What a night, A!");
  assert.equal(said(9, 2), "A wins the night!");
  assert.equal(said(9, 9, 2), "A and B share the night!");
  assert.equal(said(9, 9, 9, 2), "3 winners share the night!");
  assert.equal(said(2, 2, 2), "Everyone shares the night!");
});

Deno.test("places and leads say when they are shared", () => {
  const standings = table(9, 8, 8);
  assert.deepEqual(standings.map((line) => placeAmong(standings, line)), [
    "1st of 3",
    "Joint 2nd of 3",
    "Joint 2nd of 3",
  ]);
  assert.deepEqual([3, 11, 12, 21, 40].map(ordinal), ["3rd", "11th", "12th", "21st", "40th"]);
  assert.deepEqual([table(9, 8), table(9, 9), table(9, 9, 9)].map(lead).map(plain), [
    "A leads",
    "A and B share the lead",
    "3 share the lead",
  ]);
  assert.equal(
    plain(shareText(standings)),
    "Word Parlour: A wins the night!\n1st: A, 9 points\n2nd: B and C, 8 points",
  );
});

Deno.test("the ceremony climbs the podium, gives the awards, and then mentions everyone", () => {
  const award = (title: string | null) => ({ title } as Award);
  const order = runningOrder(table(9, 9, 7), [award("Best"), ...Array(9).fill(award(null))]);
  assert.deepEqual(order.map((beat) => `${beat.is} ${bestShown(beat)}`), [
    "suspense 4",
    "step 3",
    "suspense 2",
    "step 1",
    "award 1",
    "mentions 1",
    "mentions 1",
    "settled 1",
  ]);
  assert.deepEqual(runningOrder([], []), [{ is: "settled" }]);
});
