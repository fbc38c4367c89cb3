import assert from "node:assert/strict";
import { test } from "node:test";

import { call, heard, startStandIn } from "../harness/stand-in.js";
import { Tab, until } from "../harness/tab.js";

const written = (tab) => until(async () => !(await call(tab, "storageIsWriting")));

function everything(tab) {
  return tab.page.evaluate(() =>
    Object.fromEntries(mangalaShell.storageKeys().map((it) => [it, mangalaShell.storageRead(it)])),
  );
}

/** Saves in `localStorage`. */
function saveAsBefore(tab, saves) {
  return tab.page.evaluate((saves) => {
    for (const [key, text] of Object.entries(saves)) localStorage.setItem(`mangala:${key}`, text);
  }, saves);
}

/** Has the disk refuse every write, or take them again. */
const refuse = (refuses) => {
  const put = (window.realPut ??= IDBObjectStore.prototype.put);
  const full = () => {
    throw new DOMException("", "QuotaExceededError");
  };
  IDBObjectStore.prototype.put = refuses ? full : put;
};

test("saves outlast a reload, reach other tabs and are asked to persist", async (t) => {
  const tab = await startStandIn(t);
  const other = new Tab(await tab.page.context().newPage());
  await other.page.goto(tab.page.url());
  await other.settled();
  await tab.page.evaluate(() => {
    window.asked = 0;
    navigator.storage.persist = async () => window.asked++;
  });
  for (const key of ["gone", "kept"]) await call(tab, "storageWrite", key, "çğıİöşü");
  await call(tab, "storageRemove", "gone");
  await call(tab, "setTabNote", "game 7");
  await heard(tab, "stored");
  assert.equal(await tab.page.evaluate(() => window.asked), 1);

  await tab.reload();
  assert.deepEqual(await everything(tab), { kept: "çğıİöşü" });
  assert.deepEqual(await everything(other), { kept: "çğıİöşü" });
  assert.deepEqual([await call(tab, "tabNote"), await call(other, "tabNote")], ["game 7", ""]);
});

test("a history at its limit does not stop a game from being saved", async (t) => {
  const tab = await startStandIn(t);
  await tab.page.evaluate(() => mangalaShell.storageWrite("history/000000", "x".repeat(32e6)));
  await assert.rejects(call(tab, "storageWrite", "history/000001", "x"), /Quota/);
  await call(tab, "storageWrite", "games/1", "a move");
  await written(tab);
  await tab.reload();
  assert.deepEqual(await call(tab, "storageKeys"), ["games/1", "history/000000"]);
});

test("a write that the disk refuses is told of, and made with the next", async (t) => {
  const tab = await startStandIn(t);
  await tab.page.evaluate(refuse, true);
  await call(tab, "storageWrite", "games/1", "one");
  await written(tab);
  assert.equal(await call(tab, "storageIsRefusing"), true);
  await tab.page.evaluate(refuse, false);
  await call(tab, "storageWrite", "games/2", "two");
  await written(tab);
  assert.equal(await call(tab, "storageIsRefusing"), false);
  await tab.reload();
  assert.deepEqual(await everything(tab), { "games/1": "one", "games/2": "two" });
});

test("the first release's saves move in, and so do those of a tab that stayed open", async (t) => {
  const tab = await startStandIn(t);
  const first = { settings: "a", "games/1": "b", "history/000000": "c", "set-aside/x-1": "d" };
  await saveAsBefore(tab, first);
  await tab.page.evaluate(() => localStorage.setItem("another site's", "key"));
  await tab.reload();
  assert.deepEqual(await everything(tab), first);
  const left = await tab.page.evaluate(() => Object.keys(localStorage));
  assert.ok(left.includes("another site's") && !left.some((name) => name.startsWith("mangala:")));

  await saveAsBefore(tab, { settings: "e", "games/1": "f", "history/000000": "g" });
  await tab.reload();
  await tab.reload();
  assert.deepEqual(await everything(tab), {
    ...first,
    "games/1": "f",
    "history/000001": "g",
    "set-aside/games-1-1": "b",
    "set-aside/settings-1": "e",
  });
});

test("a save that cannot be moved stays where it is, and still opens", async (t) => {
  const tab = await startStandIn(t);
  await saveAsBefore(tab, { "games/1": "kept" });
  await tab.page.addInitScript(refuse, true);
  await tab.reload();
  assert.deepEqual(await everything(tab), { "games/1": "kept" });
  assert.equal(await tab.page.evaluate(() => localStorage["mangala:games/1"]), "kept");
});

test("where storage is forbidden the page starts, and only the saves throw", async (t) => {
  const tab = await startStandIn(t, { storage: false });
  await assert.rejects(call(tab, "storageKeys"), /Error/);
  await call(tab, "setTabNote", "game 7");
  assert.equal(await call(tab, "tabNote"), "");
  assert.deepEqual(tab.errors, []);
});
