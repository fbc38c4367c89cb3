// With a keyboard alone, and with a screen reader.

import assert from "node:assert/strict";
import { test } from "node:test";

import { english, lesson } from "../harness/assets.js";
import { phone } from "../harness/browser.js";
import { roomServer } from "../harness/hosts.js";
import { FIRST, nativeRoom } from "../harness/rooms.js";
import { SLOW, SLOW_CALLS } from "../harness/when.js";

const KEYBOARD = { isMobile: false, hasTouch: false, reducedMotion: "reduce" };

test("a game against the computer, to its end, with every move announced", async (t) => {
  const { address } = await roomServer(t);
  const start = "0-0-1-0-2-2-0-0-3-0-1-2-19-18-S";
  const tab = await (await phone(t, KEYBOARD)).start(`${address}?level=1&position=${start}`);
  let state = await tab.enter("pit-C");
  await tab.says(/You sowed pit 3/);
  await tab.says(/Pip sowed pit \d/);
  while (state.screen === "play") {
    const before = state.position;
    await tab.page.keyboard.press(String("ABCDEF".indexOf(await tab.playablePit()) + 1));
    // With no waiting for a change: once the game is not busy, it has to show the move.
    state = await tab.settled();
    assert.notEqual(state.position, before);
  }
  const [, south, north] = state.position.match(/^over (\d+)-(\d+)$/);
  await tab.says(new RegExp(`${south}–${north}`));
  assert.equal((await tab.enter("home")).screen, "home");
  assert.deepEqual(tab.errors, []);
});

test("a lesson, in Turkish", SLOW, async (t) => {
  const { address } = await roomServer(t);
  const tab = await (await phone(t, KEYBOARD)).start(`${address}?lang=tr`);
  await tab.enter("lessons");
  await tab.enter("lesson-mangala-ending");
  await tab.says(/biter/);
  const aloud = async () => {
    const words = await tab.shows("status");
    await tab.says({ test: (said) => said === words });
  };
  for (const { accepted } of lesson("mangala-ending").tasks) {
    await aloud();
    await tab.enter(`pit-${accepted[0]}`);
    await tab.enabled("next");
    await aloud();
    await tab.enter("next");
  }
  // The last lesson leads into a coached game.
  assert.equal((await tab.state()).screen, "play");
});

test("a room, joined by typing its code", SLOW_CALLS, async (t) => {
  const server = await roomServer(t);
  const { host, code } = await nativeRoom(t, server);
  const tab = await (await phone(t, KEYBOARD)).start(server.address);
  await tab.enter("more");
  await tab.enter("against-friend");
  await tab.enter("play");
  await tab.page.keyboard.type(code);
  await tab.settled(({ position }) => position === FIRST);
  await tab.says(english("room-connected"));

  host.playUpTo(3);
  await tab.enter(`pit-${await tab.playablePit()}`);
  await tab.says(/You sowed pit 1/);
  await tab.says(/Your friend sowed pit \d/);
  await tab.playablePit();
  await tab.page.keyboard.press("Escape");
  await tab.enter("resign");
  await tab.enter("confirm");
  await tab.says(/You resigned/);
  await host.sees(({ over }) => over);
});

test("axe-core finds nothing on any screen or dialog", SLOW, async (t) => {
  const { address } = await roomServer(t);
  const tab = await (await phone(t, { reducedMotion: "reduce" })).start(address);
  const tour = `settings speed-fast persona back back more options back rules back
    lessons lesson-mangala-sowing back back puzzles today-puzzle back back
    against-friend play back against-person play pit-A pause restart cancel
    pause resign confirm review back home history history-tab-results history-tab-transfer
    history-clear`;
  const screens = new Set();
  for (const id of tour.split(/\s+/)) {
    const { screen } = await tab.press(id);
    screens.add(screen);
    assert.deepEqual(await tab.violations(), [], `on ${screen}, after ${id}`);
  }
  // A room's lobby and dialogs are checked where rooms are played.
  const all =
    "friend history home lesson lessons options persona play puzzle puzzles result review rules";
  assert.equal([...screens].sort().join(" "), `${all} settings`);
  assert.deepEqual(tab.errors, []);
});
