import assert from "node:assert/strict";
import { recover } from "./reloading.ts";
import { arrive, seated, test, wait } from "./rig.ts";

test("a page reloads when the server has another build, and not before", async (tab) => {
  const { wire } = seated();
  wire().pong();
  await wait(100);
  assert.equal(tab.reloads, 0);
  wire().pong("second");
  await wait(100);
  assert.equal(tab.reloads, 1);
});

test("an old page waits until it has a seat to come back to", async (tab) => {
  const { wire } = arrive();
  wire().open();
  wire().pong("second");
  await wait(100);
  assert.equal(tab.reloads, 0);
  wire().admit();
  await wait(100);
  assert.equal(tab.reloads, 1);
});

test("an old page waits for its commands' answers, and for any that they lead to", async (tab) => {
  const { seat, wire } = seated();
  seat.send({ type: "end" }).then(() => seat.send({ type: "switch" }));
  wire().pong("second");
  for (const index of [0, 1]) {
    await wait(500);
    assert.equal(tab.reloads, 0);
    wire().say({ type: "ack", id: wire().heard("command")[index]!.id });
  }
  await wait(100);
  assert.equal(tab.reloads, 1);
});

test("a page that is still old after reloading stays put until yet another build", async (tab) => {
  const first = seated();
  first.wire().pong("second");
  await wait(100);
  first.visit.close();

  const { wire } = seated();
  for (let pongs = 0; pongs < 20; pongs++) {
    wire().pong("second");
    await wait(4000);
  }
  assert.equal(tab.reloads, 1);
  wire().pong("third");
  await wait(100);
  assert.equal(tab.reloads, 2);
});

for (const storage of ["localStorage", "sessionStorage"] as const) {
  test(`an old page with no ${storage} stays put`, async (tab) => {
    tab.globals[storage].blocked = true;
    seated().wire().pong("second");
    await wait(100);
    assert.equal(tab.reloads, 0);
  });
}

test("a page whose code did not come reloads at the end of each outage", async (tab) => {
  for (const [reloads, status] of [null, 502].entries()) {
    tab.status = status;
    recover(new AbortController().signal);
    await wait(10_000);
    assert.equal(tab.reloads, reloads);
    tab.status = 200;
    await wait(2200);
    assert.equal(tab.reloads, reloads + 1);
  }
});

test("a page whose code has gone reloads once, and then gives up", async (tab) => {
  tab.status = 404;
  for (const reloading of [true, false]) {
    const outcome = recover(new AbortController().signal);
    await wait(100);
    assert.equal(await outcome, reloading);
  }
  assert.equal(tab.reloads, 1);
});

test("a page that no longer needs the code does not reload", async (tab) => {
  const need = new AbortController();
  tab.status = null;
  recover(need.signal);
  await wait(100);
  need.abort();
  tab.status = 200;
  await wait(2200);
  assert.equal(tab.reloads, 0);
});
