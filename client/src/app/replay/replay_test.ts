import { signal } from "@preact/signals";
import assert from "node:assert/strict";
import type { Replay } from "../../net/protocol.ts";
import { Edit } from "./idle.ts";
import { Playback } from "./playback.ts";
import { replaySeat } from "./seat.ts";
import { Timeline } from "./timeline.ts";

const moment = (round: number) => ({ moment: { round, stage: "thinking" } });

const REPLAY: Replay = {
  version: 1,
  id: "replay",
  game: "any",
  started_at: 50_000,
  duration: 9000,
  changes: [
    {
      at: 0,
      public: {
        phase: "playing",
        ...moment(1),
        players: [{ id: "ada" }, { id: "bo" }],
        watchers: [{ id: "cy" }, { id: "di" }],
      },
      private: { ada: { answer: "CAT" } },
    },
    { at: 3000, public: { locked: true }, private: {} },
    { at: 5000, public: moment(2), private: { ada: {} } },
    { at: 9000, public: { phase: "over" }, private: {} },
  ],
  drafts: [
    { at: 1000, player: "ada", public: true, draft: "DO", preview: null },
    { at: 2000, player: "ada", public: false, draft: "DOG", preview: 3 },
    { at: 5000, player: "bo", public: true, draft: "LAST", preview: null },
    { at: 6000, player: "di", public: false, draft: "TIP", preview: null },
  ],
};

function watch(player: string) {
  const time = signal(0);
  const seat = replaySeat(new Timeline(REPLAY), player, time);
  return (at: number) => {
    time.value = at;
    return seat;
  };
}

Deno.test("a seat has its own private fields until they are replaced, backwards too", () => {
  const [ada, bo] = [watch("ada"), watch("bo")];
  assert.ok(!("answer" in ada(5000).view.value));
  assert.ok("answer" in ada(4999).view.value && ada(4999).view.value.locked);
  assert.ok(!("answer" in bo(4999).view.value));
  assert.equal(ada(4999).now(), 54_999);
});

Deno.test("a watcher has a phone in it only if they typed", () => {
  assert.deepEqual(new Timeline(REPLAY).players.map(({ id }) => id), ["ada", "bo", "di"]);
});

Deno.test("a keystroke appears when it was typed, to those who saw it", () => {
  const [ada, bo] = [watch("ada"), watch("bo")];
  assert.deepEqual(ada(999).drafts.value, {});
  assert.deepEqual(ada(2000).drafts.value, { ada: "DOG" });
  assert.deepEqual(ada(2000).preview.value, { draft: "DOG", preview: 3 });
  assert.deepEqual(bo(4000).drafts.value, { ada: "DO" });
  assert.equal(bo(4000).preview.value, null);
});

Deno.test("a keystroke shared with teammates is seen by them alone", () => {
  const whisper = {
    at: 1,
    player: "ada",
    public: false,
    draft: "D",
    preview: 0,
    teammates: ["bo"],
  };
  const timeline = new Timeline({ ...REPLAY, drafts: [whisper] });
  assert.deepEqual(["bo", "cy"].map((viewer) => timeline.draftAt(2, "ada", viewer)), [
    whisper,
    undefined,
  ]);
});

Deno.test("drafts end with their round, even one from its last instant", () => {
  assert.deepEqual(watch("ada")(5000).drafts.value, {});
});

Deno.test("a screen is left alone while only time passes", () => {
  const ada = watch("ada");
  assert.equal(ada(3100).view.value, ada(4900).view.value);
  assert.equal(ada(2100).drafts.value, ada(4900).drafts.value);
});

Deno.test("there is a chapter for each round and for the ending", () => {
  assert.deepEqual(new Timeline(REPLAY).chapters().map(({ at }) => at), [0, 5000, 9000]);
});

Deno.test("playback keeps to its speed, stops at the end, and starts over", () => {
  const playback = new Playback(1000);
  playback.speed.value = 1.5;
  playback.advance(200);
  assert.equal(playback.time.value, 300);
  playback.toggle();
  playback.advance(200);
  assert.equal(playback.time.value, 300);
  playback.toggle();
  playback.advance(5000);
  assert.deepEqual([playback.time.value, playback.playing.value], [1000, false]);
  playback.toggle();
  assert.deepEqual([playback.time.value, playback.playing.value], [0, true]);
});

Deno.test("long stills are cut and marked, and all that happened is still shown", () => {
  const HOUR = 3_600_000;
  const times = [0, 40_000, 3 * HOUR, 3 * HOUR + 1000, 4 * HOUR];
  const changes = times.map((at) => ({ at, public: {}, private: {} }));
  const edit = new Edit({ ...REPLAY, changes, drafts: [], duration: 4 * HOUR });
  assert.deepEqual(times.map((at) => edit.playedAt(at)), [0, 40_000, 45_500, 46_500, 52_000]);
  assert.deepEqual(times.map((at) => edit.gameTime(edit.playedAt(at))), times);
  assert.equal(edit.duration, 52_000);
  const marks = [42_999, 43_000, 45_500].map((played) => edit.cutAt(played)?.skipped);
  assert.deepEqual(marks, [undefined, 3 * HOUR - 45_500, undefined]);
});

Deno.test("typing is not idleness", () => {
  const drafts = [30_000, 60_000].map((at) => ({ ...REPLAY.drafts[0]!, at }));
  const changes = [0, 90_000].map((at) => ({ at, public: {}, private: {} }));
  assert.deepEqual(new Edit({ ...REPLAY, changes, drafts, duration: 90_000 }).cuts, []);
});
