// Lessons, puzzles, review, matches and records, by touch.

import assert from "node:assert/strict";
import { test } from "node:test";

import { english, firstPuzzle, lesson } from "../harness/assets.js";
import { phone } from "../harness/browser.js";
import { roomServer } from "../harness/hosts.js";
import { SLOW } from "../harness/when.js";

async function atHome(t) {
  const { address } = await roomServer(t);
  const tab = await (await phone(t)).start(address);
  await tab.sowFast();
  return tab;
}

test("a lesson and a puzzle take back a wrong move, and remember being finished", async (t) => {
  const tab = await atHome(t);
  const { tasks } = lesson("mangala-extra-turn");
  await tab.press("lessons", "lesson-mangala-extra-turn");
  const wrong = await tab.playablePit();
  assert.ok(!tasks[0].accepted.includes(wrong));
  await tab.tap(`pit-${wrong}`);
  await tab.shows("status", english("miss-other-pit"));
  for (const task of tasks) {
    await tab.settled(({ position }) => position === task.position);
    await tab.press(`pit-${task.accepted[0]}`, "next");
  }

  const { id, start, answer } = firstPuzzle();
  assert.equal((await tab.press("back", "back", "puzzles", `puzzle-${id}`)).position, start);
  const pits = await tab.page.locator('button[data-id^="pit-"]:not([aria-disabled])').all();
  const ids = await Promise.all(pits.map((pit) => pit.getAttribute("data-id")));
  await tab.press(ids.find((pit) => pit !== `pit-${answer}`));
  await tab.shows("status", english("attempt-again"));
  await tab.settled(({ position }) => position === start);
  await tab.press(`pit-${answer}`);
  await tab.shows("status", /^Solved/);

  assert.equal((await tab.reload()).screen, "puzzle");
  await tab.press("back");
  await tab.shows(`puzzle-${id}`, /solved/);
  await tab.press("back", "lessons");
  await tab.shows("lesson-mangala-extra-turn", english("lesson-finished"));
  assert.deepEqual(tab.errors, []);
});

test("a review finds the move that lost, and plays on from there", SLOW, async (t) => {
  // B wins, as the first puzzle of Mangala proves.
  const start = "0-1-0-2-2-0-0-0-0-1-0-1-23-18-S";
  const { address } = await roomServer(t);
  const tab = await (await phone(t)).start(`${address}?vs=person&position=${start}`);
  await tab.press("hint");
  await tab.shows("status", /Try pit 2/);
  const second = (await tab.move("E")).position;
  await tab.press("pause", "resign", "confirm", "review");
  await tab.shows("title", /Proven/);
  assert.equal((await tab.press("review-next")).position, second);
  assert.equal((await tab.press("review-deciding")).position, start);
  await tab.shows("status", /Pit 2 was better/);
  assert.deepEqual(await tab.violations(), []);

  const again = await tab.press("review-retry");
  assert.deepEqual(again, { screen: "play", position: start, seat: "S", busy: "false" });
  assert.deepEqual(tab.errors, []);
});

test("a match of three sets, whose games then move to another phone", SLOW, async (t) => {
  const tab = await atHome(t);
  await tab.press("more", "variant-oware", "against-person", "options", "sets-3", "back", "play");
  await tab.press("ready");
  // Whoever is to move resigns, and the players take turns to open.
  const standings = [];
  for (const [set, pit] of [..."ABC"].entries()) {
    if (set > 0) await tab.press("next-set");
    await tab.move(pit);
    await tab.press("pause", "resign", "confirm");
    standings.push(await tab.shows("standing", new RegExp(`set ${set + 1} of 3`)));
    if (set === 1) await tab.reload();
  }
  const points = standings.map((text) => text.split(": ")[1]).join();
  assert.ok(["1 – 0,1 – 1,2 – 1", "0 – 1,1 – 1,1 – 2"].includes(points), points);
  await tab.shows("result", /wins the match/);

  const rows = (tab) => tab.page.locator('[data-id^="game-"]').allTextContents();
  await tab.press("home", "history");
  const games = await rows(tab);
  assert.equal(games.length, 1);
  assert.match(games[0], /^Match: .* 2–1/);
  const [download] = await Promise.all([
    tab.page.waitForEvent("download"),
    tab.press("history-tab-transfer", "history-export"),
  ]);
  assert.equal(download.suggestedFilename(), "mangala-games.ogn");

  const other = await (await phone(t)).start(tab.page.url());
  await other.press("history");
  for (const [answers, outcome] of [
    [["import-mine"], /^3 games imported/],
    [[], /3 were here already/],
  ]) {
    const [picker] = await Promise.all([
      other.page.waitForEvent("filechooser"),
      other.press("history-tab-transfer", "history-import"),
    ]);
    await picker.setFiles(await download.path());
    await other.press(...answers);
    await other.shows("notice", outcome);
    await other.press("notice", "history-tab-games");
    assert.deepEqual(await rows(other), games);
  }
  await other.press("history-tab-transfer", "history-clear", "confirm", "history-tab-games");
  assert.deepEqual(await rows(other), []);
  assert.deepEqual([...tab.errors, ...other.errors], []);
});
