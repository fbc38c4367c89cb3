import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";

import { isPrecached } from "../../../web/build/site.js";
import { phone } from "../harness/browser.js";
import { staticHost } from "../harness/hosts.js";
import { call, hashed, heard, standIn } from "../harness/stand-in.js";
import { until } from "../harness/tab.js";

const PATH = "/games/mangala/";

/** A phone that has been to release "one" once. */
async function visited(t) {
  const host = await staticHost(t, standIn("one"), PATH);
  const device = await phone(t);
  const tab = await device.start(host.address);
  await tab.keptOffline();
  return { host, device, tab };
}

/** The releases that a tab's game and a freshly started worker come from. */
async function releases(tab) {
  await tab.page.evaluate(() => (window.heard.length = 0));
  await call(tab, "think", "ready");
  await heard(tab, "answer");
  await tab.page.evaluate(() => ["endless", "worker"].forEach(mangalaShell.think));
  const [, answer] = await heard(tab, "answer", 2);
  return [await tab.page.evaluate(() => window.release), answer.replace("worker in ", "")];
}

const cacheCount = (tab) => tab.page.evaluate(async () => (await caches.keys()).length);

test("under a sub-path it is installable, and after one visit needs no network", async (t) => {
  const { host, device, tab } = await visited(t);
  assert.deepEqual(await tab.devtools("Page.getInstallabilityErrors"), {
    installabilityErrors: [],
  });
  assert.deepEqual(
    host.asked.filter((path) => !path.startsWith(PATH)),
    [],
  );
  host.stop();

  for (const page of ["?variant=oware", "index.html"]) {
    assert.deepEqual(await releases(await device.start(host.address + page)), ["one", "one"]);
  }
  const names = [...host.files.keys()].filter((name) => name !== "sw.js" && isPrecached(name));
  await tab.page.evaluate((names) => Promise.all(names.map((name) => fetch(name))), names);
});

test("the host's other pages are left alone", async (t) => {
  const { host, tab } = await visited(t);
  host.files.set("about.html", "About");
  await tab.page.goto(`${host.address}about.html`);
  assert.equal(await tab.page.innerText("body"), "About");
});

test("an update leaves an open page whole, and the next start has all of it", async (t) => {
  const { host, device, tab } = await visited(t);
  host.files = standIn("two");
  host.asked.length = 0;
  assert.equal(await tab.update(), "activated");
  assert.deepEqual(
    host.asked.filter((path) => path.includes("icon-192")),
    [],
    "it has that one",
  );
  host.stop();

  const later = await device.start(host.address);
  assert.deepEqual(await releases(later), ["two", "two"]);
  assert.deepEqual(await releases(tab), ["one", "one"]);
  assert.equal(await cacheCount(later), 2);

  await tab.page.close();
  await later.reload();
  await until(async () => (await cacheCount(later)) === 1);
  assert.deepEqual(await releases(later), ["two", "two"]);
});

test("an update that is incomplete, damaged or mixed is not used until it is whole", async (t) => {
  const { host, tab } = await visited(t);
  const [one, two] = [host.files, standIn("two")];
  for (const [name, content] of [
    ["index.html", one.get("index.html")],
    [hashed(two, "adviser.wasm"), undefined],
    [hashed(two, "adviser.wasm"), one.get(hashed(one, "adviser.wasm"))],
  ]) {
    host.files = new Map(two).set(name, content);
    assert.equal(await tab.update(), "redundant");
  }
  await tab.reload();
  assert.deepEqual(await releases(tab), ["one", "one"]);

  host.files = two;
  await until(
    async () => (await tab.update(), await tab.reload(), (await releases(tab))[0] === "two"),
  );
  assert.deepEqual(await releases(tab), ["two", "two"]);
});

test("an app that does not fit leaves all the room there is to the saves", async (t) => {
  const host = await staticHost(t, standIn());
  const tab = await (await phone(t)).open("about:blank");
  const origin = new URL(host.address).origin;
  await tab.devtools("Storage.overrideQuotaForOrigin", { origin, quotaSize: 500_000 });
  await tab.page.goto(host.address);
  await tab.notKeptOffline(host);
  assert.equal(await cacheCount(tab), 0);

  await call(tab, "storageWrite", "games/1", randomBytes(150_000).toString("base64"));
  await heard(tab, "stored");
  assert.equal(await call(tab, "storageIsRefusing"), false);
});
