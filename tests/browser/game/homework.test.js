// Homework, from a teacher's browser to a pupil's and back.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { phone } from "../harness/browser.js";
import { builtApp, staticHost } from "../harness/hosts.js";

/** The move that solves the first puzzle. */
const ANSWER = readFileSync("assets/puzzles/mangala.tsv", "utf8").split("\n")[1].split("\t")[3][0];

test("a pupil's tries outlast a reload, and their link fills the teacher's grid", async (t) => {
  const host = await staticHost(t, builtApp());
  const teacher = await (await phone(t)).start(host.address);
  await teacher.clipboard("Ayşe\nCan");
  await teacher.enter("tournaments", "classes", "class-new", "pupils-paste", "list-add");
  await teacher.enter("tab-homework", "homework-new", "homework-puzzles", "puzzle-mangala-1");
  await teacher.enter("puzzles-take");
  const link = await teacher.sharedBy("homework-set");

  const pupil = await (await phone(t)).start(link);
  await pupil.enter("homework-go-on");
  await pupil.enter("hint");
  await pupil.reload();
  await pupil.enter("homework-go-on");
  await pupil.press(`pit-${ANSWER}`);
  await pupil.shows("status", /Solved/);
  await pupil.press("next", "homework-send");
  await pupil.page.locator("dialog input").fill("2");
  await pupil.page.locator('dialog [type="submit"]').click();
  const answer = await pupil.sharedBy("homework-share");

  await teacher.page.goto(answer);
  await teacher.shows("answer-2", /Can\. 1 of 1 solved, 0 at the first try/);
  await teacher.shows("answers-missing", /Ayşe/);

  await teacher.page.goto("about:blank");
  await teacher.page.goto(answer);
  await teacher.shows("answer-2", /Can\. 1 of 1 solved/);
  assert.ok(!host.asked.some((path) => /answer|homework/.test(path)));
  assert.deepEqual([...teacher.errors, ...pupil.errors], []);
});
