// What a phone's browser needs of the real game: Back, a lit screen, Safari's saves, and Arabic.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { phone } from "../harness/browser.js";
import { builtApp, roomServer, staticHost } from "../harness/hosts.js";
import { until } from "../harness/tab.js";
import { holdsLocks, pretendWakeLock } from "../harness/wake-lock.js";

/** An iPhone's Safari, or with `standalone` the game on its Home Screen. */
async function iPhone(t, standalone) {
  const device = await phone(t);
  await device.context.addInitScript((standalone) => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    Object.defineProperty(navigator, "standalone", { value: standalone });
    addEventListener("beforeinstallprompt", (event) => event.stopImmediatePropagation());
  }, standalone);
  return device;
}

async function beginTournament(tab, names) {
  await tab.press("tournaments", "tournament-new", "pupils-type");
  await tab.page.locator("dialog textarea").fill(names);
  await tab.page.locator('dialog [type="submit"]').click();
  await tab.press("notice");
}

test("Back goes back one screen, pauses a room without dropping it, and leaves only Home", async (t) => {
  const { address } = await roomServer(t);
  const device = await phone(t);
  await device.context.addInitScript(pretendWakeLock);
  const tab = await device.start(address);
  const back = async (screen) => {
    await tab.page.evaluate(() => history.back());
    await tab.settled((state) => state.screen === screen);
  };
  await tab.press("study", "progress");
  await back("study");
  await back("home");

  await tab.press("more", "against-friend", "play", "room-create");
  await holdsLocks(tab, 1, 1);
  const guest = await (await phone(t)).start(await tab.shows("room-link"));
  await tab.settled(({ screen }) => screen === "play");
  await back("play");
  await tab.enabled("resume");
  assert.equal((await guest.settled()).screen, "play");

  await tab.press("home");
  await holdsLocks(tab, 0, 1);
  await tab.page.evaluate(() => history.back());
  await tab.page.waitForURL("about:blank");
});

test("one copy and one paste carry the saves from Safari to the Home Screen", async (t) => {
  const { address } = await staticHost(t, builtApp());
  const safari = await (await iPhone(t, false)).start(`${address}?vs=person`);
  const { position } = await safari.move("A");
  await safari.press("pause", "home", "install", "handover-copy");
  await safari.shows("notice-passing", /Copied/);

  const app = await (await iPhone(t, true)).start(address);
  await app.paste(await safari.clipboard());
  await app.shows("notice", /1 unfinished/);
  assert.equal((await app.press("notice", "continue")).position, position);
});

test("a room's link that opens in Safari is handed, with its seat, to the Home Screen", async (t) => {
  const { address } = await roomServer(t);
  const host = await (await phone(t)).start(`${address}?vs=friend`);
  await host.press("room-create");
  const link = await host.shows("room-link");
  const safari = await (await iPhone(t, false)).start(link);
  await safari.settled(({ screen }) => screen === "play");
  await safari.press("handover-link");
  await safari.shows("notice-passing", /Copied/);
  const copied = await safari.clipboard();
  assert.ok(copied.startsWith(link));
  await safari.page.close();

  const app = await (await iPhone(t, true)).start(address);
  await app.paste(copied);
  await app.settled(({ screen }) => screen === "play");
  assert.equal(await app.control("handover-link").count(), 0);
  await app.press("notice");
  const [mover, other] = (await app.state()).seat === "S" ? [app, host] : [host, app];
  const { position } = await mover.move("A");
  await other.settled((state) => state.position === position);
});

test("Safari offers to copy a pupil's answer, whose class may be on the Home Screen", async (t) => {
  const link = `${(await staticHost(t, builtApp())).address}#answer=CUT`;
  const safari = await (await iPhone(t, false)).start(link);
  await safari.press("notice", "handover-link");
  assert.ok((await safari.clipboard()).startsWith(link));
});

for (const [promise, files] of [
  [false, ["round-1", "final"]],
  [true, []],
]) {
  test(`where keeping the saves is promised: ${promise}, ${files.length} files of a tournament are saved`, async (t) => {
    const { address } = await staticHost(t, builtApp());
    const device = await phone(t);
    await device.context.addInitScript((promise) => {
      navigator.storage.persist = async () => promise;
    }, promise);
    const tab = await device.start(address);
    const saved = [];
    tab.page.on("download", (file) => saved.push(file));
    await beginTournament(tab, "Ayşe\nCan");
    await tab.press("round-pair", "table-1", "score-south");
    await tab.reload();
    await tab.enabled("table-1");
    assert.deepEqual(
      saved.map((file) => file.suggestedFilename()),
      files.map((file) => `mangala-tournament-${file}.json`),
    );
    for (const file of saved) {
      const { format, data } = JSON.parse(readFileSync(await file.path(), "utf8"));
      assert.deepEqual([format, data.tournament.rounds.length], ["mangala-tournament", 1]);
    }
  });
}

test("the face for Arabic is fetched only for a name that needs it, and is then kept", async (t) => {
  const host = await staticHost(t, builtApp());
  const tab = await (await phone(t)).start(host.address);
  await tab.keptOffline();
  const asked = () => host.asked.find((path) => path.includes("arabic"));
  await tab.press("settings", "back");
  assert.equal(asked(), undefined);

  await beginTournament(tab, "نور\nCan");
  await tab.press("round-pair");
  const path = await until(asked);
  await until(() => tab.page.evaluate(async (path) => Boolean(await caches.match(path)), path));
  assert.deepEqual(tab.errors, []);
});
