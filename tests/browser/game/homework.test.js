// Homework, from a teacher's browser to a pupil's and back.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { phone } from "../harness/browser.js";
import { builtApp, staticHost } from "../harness/hosts.js";

/** The move that solves the first puzzle. */
const ANSWER = readFileSync("assets/puzzles/mangala.tsv", "utf8").split("\n")[1].split("\t")[3][0];

async function start(t, address) {
  const device = await phone(t);
  await device.context.addInitScript(() => {
    navigator.share = async ({ text }) => (window.shared = text);
  });
  return device.start(address);
}

async function sharedBy(tab, id) {
  await tab.enter(id);
  return (await tab.page.waitForFunction(() => window.shared)).jsonValue();
}

test("a pupil's tries outlast a reload, and their link fills the teacher's grid", async (t) => {
  const host = await staticHost(t, builtApp());
  const teacher = await start(t, host.address);
  await teacher.clipboard("Ayşe\nCan");
  for (const id of [
    ...["tournaments", "classes", "class-new", "pupils-paste", "list-add", "tab-homework"],
    ...["homework-new", "homework-puzzles", "puzzle-mangala-1", "puzzles-take"],
  ]) {
    await teacher.enter(id);
  }
  const link = await sharedBy(teacher, "homework-set");

  const pupil = await start(t, link);
  await pupil.enter("homework-go-on");
  await pupil.enter("hint");
  await pupil.reload();
  await pupil.enter("homework-go-on");
  await pupil.press(`pit-${ANSWER}`);
  await pupil.shows("status", /Solved/);
  await pupil.press("next", "homework-send");
  await pupil.page.locator("dialog input").fill("2");
  await pupil.page.locator('dialog [type="submit"]').click();
  const answer = await sharedBy(pupil, "homework-share");

  await teacher.page.goto(answer);
  await teacher.shows("answer-2", /Can\. 1 of 1 solved, 0 at the first try/);
  await teacher.shows("answers-missing", /Ayşe/);

  await teacher.page.goto("about:blank");
  await teacher.page.goto(answer);
  await teacher.shows("answer-2", /Can\. 1 of 1 solved/);
  assert.ok(!host.asked.some((path) => /answer|homework/.test(path)));
  assert.deepEqual([...teacher.errors, ...pupil.errors], []);
});
