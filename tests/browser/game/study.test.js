// The analysis board with the engine in its worker, and a tournament of browsers.

import assert from "node:assert/strict";
import { test } from "node:test";

import { phone } from "../harness/browser.js";
import { roomServer } from "../harness/hosts.js";
import { seated } from "../harness/rooms.js";
import { CALLS } from "../harness/when.js";

test("the analysis board shows proven results, and keeps a typed comment", async (t) => {
  const server = await roomServer(t);
  const tab = await (await phone(t)).start(`${server.address}?moves=E&variant=mangala`);
  await tab.shows("pit-e", /draws: proven/);
  await tab.press("analysis-best", "comment");
  await tab.page.getByRole("textbox").fill("<b>Güzel</b>");
  await tab.page.keyboard.press("Enter");
  await tab.shows("status", /<b>Güzel<\/b>/);
  assert.deepEqual(await tab.violations(), []);
  await tab.reload();
  await tab.press("study");
  await tab.shows("study-0", /2 moves/);
});

test("pupils in browsers play a round, and its result comes in", CALLS, async (t) => {
  const server = await roomServer(t);
  const teacher = await (await phone(t)).start(server.address);
  for (const id of ["tournaments", "tournament-new", "sets-1"]) await teacher.enter(id);
  await teacher.clipboard("Ayşe\n=Can");
  for (const id of ["pupils-paste", "tab-devices", "hall-open"]) await teacher.enter(id);
  const link = await teacher.shows("room-link");
  const pupils = [];
  for (const name of ["Ayşe", "=Can"]) {
    const pupil = await (await phone(t)).start(link);
    await pupil.shows("name-0", new RegExp(name));
    await pupil.press("name-0");
    await pupil.shows("status", /You are in/);
    pupils.push(pupil);
  }
  await teacher.press("tab-set-up", "round-pair");
  for (const pupil of pupils) await pupil.settled(({ screen }) => screen === "play");
  assert.deepEqual(await seated(pupils), pupils);
  await pupils[0].move();
  await teacher.reload();
  await pupils[1].press("pause", "resign", "confirm");
  await teacher.shows("table-1", /1–0/);
  for (const id of ["round-podium", "sheet-print"]) await teacher.enter(id);
  const printed = await teacher.page.waitForSelector("#printer");
  assert.match(await printed.evaluate((frame) => frame.srcdoc), /<td>=Can<\/td>/);
});
