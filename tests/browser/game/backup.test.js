// Moving to a new phone, through the browser's own download and file picker.

import assert from "node:assert/strict";
import { test } from "node:test";

import { phone } from "../harness/browser.js";
import { roomServer } from "../harness/hosts.js";
import { SLOW } from "../harness/when.js";

test("a backup carries an unfinished game to another browser, once", SLOW, async (t) => {
  const { address } = await roomServer(t);
  const old = await (await phone(t)).start(`${address}?vs=person`);
  const position = (tab) => tab.page.locator("#game").getAttribute("data-position");
  await old.move("A");
  const played = await position(old);
  await old.press("pause", "settings");
  const [download] = await Promise.all([
    old.page.waitForEvent("download"),
    old.enter("backup-save"),
  ]);
  assert.equal(download.suggestedFilename(), "mangala-backup.json");

  const fresh = await (await phone(t)).start(address);
  await fresh.press("settings");
  for (const added of [/1 unfinished/, /0 unfinished/]) {
    await fresh.pick("backup-restore", await download.path());
    await fresh.shows("notice", added);
    await fresh.press("notice");
  }
  await fresh.press("back", "continue");
  assert.equal(await position(fresh), played);
  assert.deepEqual([...old.errors, ...fresh.errors], []);
});
