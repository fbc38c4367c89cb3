// Files that come in, and other tabs: nothing is lost, and nothing untrue is said.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { phone } from "../harness/browser.js";
import { builtApp, staticHost } from "../harness/hosts.js";

test("an import into a small quota counts only the games that a reload still finds", async (t) => {
  const host = await staticHost(t, builtApp());
  const tab = await (await phone(t)).open("about:blank");
  const origin = new URL(host.address).origin;
  await tab.devtools("Storage.overrideQuotaForOrigin", { origin, quotaSize: 500_000 });
  await tab.page.goto(host.address);
  await tab.notKeptOffline(host);
  await tab.press("history", "history-tab-transfer");
  const game = (_, number) => `[Event "${number} ${Math.sin(number)}"]\n1. F f 2. B e *\n`;
  const buffer = Buffer.from(Array.from({ length: 10_000 }, game).join("\n"));
  await tab.pick("history-import", { name: "games.ogn", mimeType: "text/plain", buffer });
  const notice = await tab.shows("notice", /left out/);
  const [added, leftOut] = notice.replaceAll(",", "").match(/\d+/g).map(Number);
  assert.ok(added > 0 && added + leftOut === 10_000, notice);

  await tab.reload();
  await tab.press("history", "history-tab-transfer");
  const saving = tab.page.waitForEvent("download");
  await tab.press("history-export");
  const exported = await (await (await saving).createReadStream()).toArray();
  assert.equal(String(Buffer.concat(exported)).match(/^\[Event/gm).length, added);
});

test("a workbook is read by a worker that comes only then, and two tabs enter one round", async (t) => {
  const host = await staticHost(t, builtApp());
  const device = await phone(t, { serviceWorkers: "block" });
  const one = await device.start(host.address);
  const readers = () => host.asked.filter((path) => /files\..*wasm/.test(path)).length;
  await one.press("tournaments", "tournament-new");
  assert.equal(readers(), 0);
  const workbook = new URL("../../../crates/files/tests/fixtures/class.xlsx", import.meta.url);
  await one.pick("pupils-file", fileURLToPath(workbook));
  await one.press("list-add");
  assert.equal(readers(), 1);
  await one.clipboard("Ali\nEce\nGül");
  await one.enter("pupils-paste");
  await one.press("list-add");
  await one.shows("pupils-listed", /^[56] on/);
  await one.press("round-pair");

  const other = await device.start(host.address);
  await other.press("table-1", "score-south");
  await one.page.bringToFront();
  await one.shows("table-1", /1–0/);
  await one.press("table-2", "score-north");
  await other.page.bringToFront();
  await other.shows("table-2", /0–1/);
  await other.press("back");
  assert.equal(await other.control("tournament-1").count(), 0);
});

test("a pasted set of puzzles opens before any has, and a reload comes back to its place", async (t) => {
  const host = await staticHost(t, builtApp());
  const tab = await (await phone(t)).start(host.address);
  await tab.press("study");
  await tab.clipboard(`${host.address}?puzzle=kalah-1,oware-1,kalah-3`);
  await tab.enter("history-paste");
  await tab.settled(({ screen }) => screen === "puzzle");
  await tab.move("D");
  const { position } = await tab.press("next");
  await tab.reload();
  assert.equal((await tab.settled(({ screen }) => screen === "puzzle")).position, position);
  await tab.press("back", "back");
  assert.equal((await tab.reload()).screen, "home");
});
