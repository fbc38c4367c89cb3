import assert from "node:assert/strict";
import { test } from "node:test";

import { phone } from "../harness/browser.js";
import { roomServer } from "../harness/hosts.js";

const FIRST = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";

function seeds(position) {
  return position.match(/\d+/g).reduce((sum, count) => sum + Number(count), 0);
}

test("a whole game by touch, from Home, with a reload in the middle", async (t) => {
  const { address } = await roomServer(t);
  const tab = await (await phone(t)).start(address);
  assert.equal((await tab.state()).screen, "home");
  assert.deepEqual(await tab.violations(), []);
  await tab.tap("play");
  let state = await tab.settled(({ screen }) => screen === "play");
  assert.deepEqual(await tab.violations(), []);

  let moves = 0;
  while (!state.position.startsWith("over")) {
    state = await tab.move();
    assert.equal(seeds(state.position), 48);
    if (++moves === 3) assert.deepEqual(await tab.reload(), state);
  }
  assert.ok(moves > 3, "the game ended before the reload");
  await tab.settled(({ screen }) => screen === "result");
  assert.deepEqual(await tab.violations(), []);
  assert.deepEqual(tab.errors, []);
});

test("the query starts a game once, and the keyboard plays it aloud", async (t) => {
  const { address } = await roomServer(t);
  const tab = await (await phone(t)).start(`${address}?variant=kalah&vs=person&lang=tr`);
  assert.deepEqual(await tab.state(), {
    screen: "play",
    position: FIRST,
    seat: "both",
    busy: "false",
  });
  assert.equal(tab.page.url(), address);
  assert.equal(await tab.page.getAttribute("html", "lang"), "tr");

  await tab.control("pit-C").focus();
  await tab.page.keyboard.press("Enter");
  await tab.settled(({ position }) => position === "4-4-0-5-5-5-4-4-4-4-4-4-1-0-S");
  await tab.page.keyboard.press("1");
  await tab.settled(({ position }) => position === "0-5-1-6-6-5-4-4-4-4-4-4-1-0-N");
  assert.notEqual(await tab.page.getByRole("log").textContent(), "");
  assert.deepEqual(tab.errors, []);
});
