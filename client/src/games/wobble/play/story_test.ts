import assert from "node:assert/strict";
import type { GuessView } from "../../crossword/protocol.ts";
import { sheet } from "../../crossword/testing.ts";
import { CRACKED, GUESSED, guessed, person, plain, tried, viewOf } from "../testing.ts";
import { briefNews, fullNews } from "./story.ts";
import { turnText } from "./turn-text.ts";

const LAID = { kind: "laid", sheets: [2], points: 7 };
const DOCKS = sheet(2, { row: 10, col: 2, direction: "across", length: 5, points: 7 });

function newsOf(guess: GuessView, fields = {}): string {
  const happenings = guess.marks === "BBBB" ? [GUESSED, CRACKED] : [GUESSED];
  return plain(fullNews(viewOf({ sheets: [guessed(1, guess), DOCKS], happenings, ...fields })));
}

Deno.test("a word laid is told by its villain, its length and its place", () => {
  const view = viewOf({ sheets: [DOCKS], happenings: [LAID] });
  assert.equal(
    fullNews(view),
    "The Wordsmith laid a five-letter word down at the Docks, for 7\u00a0points.",
  );
  assert.equal(briefNews(view), "The Wordsmith laid a five-letter word down at the Docks: +7.");
});

Deno.test("a guess is told by how near it came", () => {
  const onSheet = "on the four-letter word by the Morgue";
  assert.equal(
    newsOf(tried("ENVY", "BBB.")),
    `So close! Dad tried ENVY ${onSheet}: one letter out.`,
  );
  assert.equal(newsOf(tried("ENVY", "....")), `Dad tried ENVY ${onSheet}: not one letter.`);
  assert.equal(newsOf(tried("ENVY", "L.B.")), `Dad tried ENVY ${onSheet}: 2 letters found.`);
  assert.match(newsOf(tried("ENVY", "LLBB")), /the right letters, in the wrong order/);
});

Deno.test("a crack names who made it, any tipster, and what is left of the gap", () => {
  assert.equal(
    newsOf(tried("ENVY", "BBBB")),
    "Dad cracked ENVY first go: +12! The gap is down to 38.",
  );
  assert.match(
    newsOf(tried("ENVY", "BBBB", "Dad", "Gran")),
    /^Gran’s tip paid off! Dad cracked ENVY/,
  );
});

Deno.test("one crack from an arrest is said only when an open sheet is worth the gap", () => {
  const behindBy = (gap: number) =>
    newsOf(tried("ENVY", "BBBB"), { scores: { mastermind: 50, detectives: 50 - gap } });
  assert.match(behindBy(14), /One crack from an arrest!$/);
  assert.match(behindBy(15), /The gap is down to 15\.$/);
});

Deno.test("a round's last guess stays in the news beside the villain's answer", () => {
  const news = newsOf(tried("ENVY", "BBBB"), { happenings: [GUESSED, CRACKED, LAID] });
  assert.match(news, /^Dad cracked ENVY first go: \+12! The Wordsmith laid a five/);
  assert.doesNotMatch(news, /gap/);
  const miss = newsOf(tried("ENVY", "...."), { happenings: [GUESSED, LAID] });
  assert.match(miss, /^Dad tried ENVY: not one letter\. The Wordsmith laid/);
});

Deno.test("a go that was let by is the news", () => {
  const go = { player: "Mum", idler: "Dad" };
  assert.equal(plain(briefNews(viewOf({ go }))), "Dad ran out of time, so the go moved on.");
});

function turnFor(fields: Parameters<typeof viewOf>[0], ...viewers: (string | null)[]): string[] {
  return viewers.map((me) => plain(turnText(viewOf(fields), me)));
}

Deno.test("each is told whose go it is, and what they can do", () => {
  assert.deepEqual(turnFor({ go: { player: "Mum" } }, "Mum", "Dad", "Gran", null), [
    "Your go: 2 guesses left",
    "Mum’s go: send a tip",
    "Mum’s go: send a tip",
    "Mum’s go: 2 guesses left",
  ]);
  assert.deepEqual(turnFor({ go: { player: null } }, "Dad"), ["Anybody’s go: 2 guesses left"]);
  assert.deepEqual(turnFor({}, "Gran"), ["Send a tip: 2 guesses left"]);
});

Deno.test("others see that a person is laying, and how many words are left", () => {
  const laying = (busy: boolean) => ({
    turn: "mastermind",
    words_left: 2,
    players: [person("Mo", "mastermind")],
    chair: { holder: "Mo", owner: "Mo", busy },
  });
  assert.deepEqual(turnFor(laying(false), null), ["Mo is plotting: 2 words left"]);
  assert.deepEqual(turnFor(laying(true), null, "Mo"), [
    "Mo has tiles out: 2 words left",
    "Your turn: lay 2 words",
  ]);
});
