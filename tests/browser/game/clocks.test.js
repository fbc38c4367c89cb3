// Clocks and days, where they depend on the browser.

import assert from "node:assert/strict";
import { test } from "node:test";

import { phone } from "../harness/browser.js";
import { roomServer } from "../harness/hosts.js";
import { until } from "../harness/tab.js";

test("a reload asks to continue only where a clock would run", async (t) => {
  const { address } = await roomServer(t);
  const tab = await (await phone(t)).start(`${address}?variant=kalah&vs=person`);
  await tab.move("A");
  await tab.reload();
  assert.equal(await tab.control("continue").count(), 0);

  await tab.press(
    "pause",
    "home",
    "more",
    "against-person",
    "options",
    "sets-3",
    "clock-3",
    "back",
  );
  await tab.press("play", "ready", "pause", "resign", "confirm");
  assert.equal((await tab.reload()).screen, "result");
  await tab.press("next-set", "ready");
  await tab.move("A");
  const clocks = async () => (await tab.shows("near-player")) + (await tab.shows("far-player"));
  const before = await clocks();
  await until(async () => (await clocks()) !== before);
  await tab.reload();
  await tab.enabled("continue");
});

test("a game is dated by the day in the browser's own time zone", async (t) => {
  const { address } = await roomServer(t);
  // At any moment, one of these is on another day than UTC.
  const timeZone = new Date().getUTCHours() < 11 ? "Etc/GMT+12" : "Pacific/Kiritimati";
  const tab = await (await phone(t, { timezoneId: timeZone })).start(`${address}?level=1`);
  await tab.press("pause", "resign", "confirm", "home", "history");
  const day = new Date().toLocaleDateString("en-GB", { timeZone, day: "numeric" });
  await tab.shows("game-0", new RegExp(`· ${Number(day)} \\w+ \\d{4}$`));
});
