// A teacher's month in browsers: the workbook, homework of two games, a new device, and the final.

import assert from "node:assert/strict";
import { test } from "node:test";

import { phone } from "../harness/browser.js";
import { builtApp, staticHost } from "../harness/hosts.js";
import { until } from "../harness/tab.js";
import { SLOW } from "../harness/when.js";

const SMART_BOARD = { viewport: { width: 1920, height: 1080 }, deviceScaleFactor: 1 };

test("a class goes from its workbook to its certificates, on two devices", SLOW, async (t) => {
  const host = await staticHost(t, builtApp());
  const first = await (await phone(t)).start(host.address);
  await first.enter("tournaments", "classes", "class-new");
  await first.pick("pupils-file", "crates/files/tests/fixtures/class.xls");
  await first.enter("list-add", "tab-homework", "homework-new", "homework-puzzles");
  await first.enter("game-togyzkumalak", "puzzle-togyzkumalak-1");
  await first.enter("game-kalah", "puzzle-kalah-1", "puzzles-take");
  const link = await first.sharedBy("homework-set");
  await first.enter("back", "back", "back", "back", "settings");
  const [backup] = await Promise.all([
    first.page.waitForEvent("download"),
    first.enter("backup-save"),
  ]);

  const pupil = await (await phone(t)).start(link);
  await pupil.enter("homework-go-on");
  await pupil.press("pit-I");
  await pupil.shows("status", /Solved/);
  await pupil.press("next", "hint", "back", "homework-send");
  await pupil.page.locator("dialog input").fill("2");
  await pupil.page.locator('dialog [type="submit"]').click();
  const answer = await pupil.sharedBy("homework-share");

  const second = await (await phone(t, SMART_BOARD)).start(host.address);
  await second.enter("settings");
  await second.pick("backup-restore", await backup.path());
  await second.shows("notice");
  await second.page.goto(answer);
  await second.shows("answer-2", /1 of 2 solved, 1 at the first try/);
  await second.enter("answers-puzzle-1");
  await second.settled(({ screen }) => screen === "puzzle");
  await second.enter("back");
  assert.equal((await second.settled()).screen, "answers");

  await second.enter("back", "tab-pupils", "tournament-new", "roll-done", "round-pair");
  await second.enter("wall", "countdown");
  const started = await second.shows("countdown");
  await until(async () => (await second.shows("countdown")) !== started);
  await second.enter("back");
  for (let table = 1; await second.control(`table-${table}`).count(); table++) {
    if (!/starts against/.test(await second.shows(`table-${table}`))) continue;
    await second.enter(`table-${table}`, "score-south");
  }
  await second.enter("tab-standings");
  await second.enter("paper", "certificates-all");
  const printed = await second.page.waitForSelector("#printer", { state: "attached" });
  assert.match(await printed.evaluate((frame) => frame.srcdoc), /Signature/);
  assert.deepEqual([...first.errors, ...pupil.errors, ...second.errors], []);
});
