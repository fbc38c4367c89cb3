import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { phone } from "../harness/browser.js";
import { builtApp, staticHost } from "../harness/hosts.js";

const SAVES = new URL("../../../crates/saves/tests/fixtures/release-1/full/", import.meta.url);

test("what the first release stored in a browser opens whole", async (t) => {
  const { address } = await staticHost(t, builtApp());
  const files = readdirSync(SAVES, { recursive: true }).filter((name) => name.endsWith(".json"));
  const saves = files.map((name) => [
    name.slice(0, -5),
    readFileSync(new URL(name, SAVES), "utf8"),
  ]);
  // Without the room that was open, which names a server.
  const settings = saves.find(([key]) => key === "settings");
  settings[1] = settings[1].replace(/"open_room":"\w+"/, '"open_room":null');

  const tab = await (await phone(t)).open(`${address}privacy.html`);
  assert.match(await tab.page.locator("#tr").innerText(), /IP adres/);
  await tab.page.evaluate((saves) => {
    for (const [key, text] of saves) localStorage.setItem(`mangala:${key}`, text);
  }, saves);
  await tab.page.goto(address);
  await tab.settled();
  await tab.reload();
  await tab.enabled("continue");
  assert.equal((await tab.press("history")).screen, "history");
  await tab.enabled("game-5");
  for (const [key, text] of saves.filter(([key]) => key.startsWith("history"))) {
    assert.equal(await tab.page.evaluate((key) => mangalaShell.storageRead(key), key), text);
  }
  assert.equal(await tab.control("notice").count(), 0);
  assert.deepEqual(tab.errors, []);
});

test("the database that the second release wrote opens whole", async (t) => {
  const { address } = await staticHost(t, builtApp());
  const written = JSON.parse(readFileSync(new URL("../../release-2/browser.json", SAVES), "utf8"));
  const tab = await (await phone(t)).open(`${address}privacy.html`);
  await tab.page.evaluate(async ({ name, version, stores, localStorage: notes }) => {
    Object.assign(localStorage, notes);
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const [storeName, texts] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(storeName);
        for (const [key, text] of Object.entries(texts)) store.put(text, key);
      }
    };
    await new Promise((opened) => (opening.onsuccess = opened));
    opening.result.close();
  }, written);
  await tab.page.goto(address);
  await tab.settled();
  const read = (key) => tab.page.evaluate((key) => mangalaShell.storageRead(key), key);
  const { progress, ...others } = written.stores.saves;
  for (const [key, text] of Object.entries(others)) assert.equal(await read(key), text, key);
  // Progress is rewritten, with each star named after the game that earned it.
  const { ladders, ...before } = JSON.parse(progress).data;
  const { stars, ...after } = JSON.parse(await read("progress")).data;
  assert.deepEqual(after, before);
  assert.deepEqual(
    stars.named.mangala.map((names, level) => names.length + stars.unnamed.mangala[level]),
    ladders.mangala,
  );

  await tab.press("study");
  await tab.shows("study-0", /^Açılış/);
  await tab.press("back", "tournaments");
  await tab.shows("tournament-0", /7 /);
  await tab.press("back", "history");
  await tab.shows("game-0", /Continue after 1 move/);
  assert.equal(await tab.control("notice").count(), 0);
  assert.deepEqual(tab.errors, []);
});
