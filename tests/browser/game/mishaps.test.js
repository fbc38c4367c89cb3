import assert from "node:assert/strict";
import { test } from "node:test";

import { phone } from "../harness/browser.js";
import { roomServer } from "../harness/hosts.js";

test("two tabs keep their own games", async (t) => {
  const { address } = await roomServer(t);
  const device = await phone(t);
  const kalah = await device.start(`${address}?variant=kalah&vs=person`);
  await kalah.move("A");
  const oware = await device.start(`${address}?variant=oware&vs=person`);
  const inOware = await oware.move("F");
  await kalah.page.bringToFront();
  const inKalah = await kalah.move("b");

  assert.deepEqual(await kalah.reload(), inKalah);
  await oware.page.bringToFront();
  assert.deepEqual(await oware.reload(), inOware);
});

test("after a lost WebGL context the game is back on the board, and goes on", async (t) => {
  const { address } = await roomServer(t);
  const tab = await (await phone(t)).start(`${address}?variant=kalah&vs=person`);
  const state = await tab.move("A");
  await Promise.all([tab.page.waitForEvent("load"), tab.loseContext()]);
  assert.deepEqual(await tab.settled(), state);
  assert.equal((await tab.move("a")).position, "0-5-5-5-5-4-0-5-5-5-5-4-0-0-S");
});

test("where storage is forbidden, play goes on", async (t) => {
  const { address } = await roomServer(t);
  const tab = await (
    await phone(t, { storage: false })
  ).start(`${address}?variant=kalah&vs=person`);
  await assert.rejects(
    tab.page.evaluate(() => localStorage.length),
    /SecurityError/,
  );
  await tab.move("A");
  assert.equal((await tab.move("a")).position, "0-5-5-5-5-4-0-5-5-5-5-4-0-0-S");
});

test("without WebGL the page says so", async (t) => {
  const { address } = await roomServer(t);
  const tab = await (await phone(t, { flags: ["--disable-3d-apis"] })).open(address);
  assert.match(await tab.failure(), /WebGL 2 is off or missing/);
});
