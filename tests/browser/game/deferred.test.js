// What comes after the game has started: sounds, puzzles, networks and licences.

import assert from "node:assert/strict";
import { test } from "node:test";

import { english, firstPuzzle } from "../harness/assets.js";
import { phone } from "../harness/browser.js";
import { builtApp, staticHost } from "../harness/hosts.js";
import { until } from "../harness/tab.js";

const isDeferred = ([name]) => /\.(tsv|wav|txt)$/.test(name);

test("the game starts and plays without them, and a link to a puzzle waits until they come", async (t) => {
  const whole = builtApp();
  const host = await staticHost(t, new Map([...whole].filter((file) => !isDeferred(file))));
  const tab = await (await phone(t)).start(`${host.address}?vs=person`);
  assert.deepEqual(
    host.asked.filter((path) => /\.tsv$/.test(path)),
    [],
  );
  assert.match((await tab.move("A")).position, /N$/);

  const { id, start } = firstPuzzle();
  await tab.page.goto(`${host.address}?puzzle=${id}`);
  await tab.shows("puzzles-coming");
  host.files = whole;
  assert.equal((await tab.settled(({ screen }) => screen === "puzzle")).position, start);
});

test("after one visit, today's puzzle and the licences open with no network", async (t) => {
  const host = await staticHost(t, builtApp());
  const tab = await (await phone(t)).start(host.address);
  await tab.keptOffline();
  host.stop();
  const refused = [];
  tab.page.on("requestfailed", (request) => refused.push(new URL(request.url()).pathname));
  await tab.reload();
  await tab.press("lessons-decline", "today-puzzle");
  await tab.settled(({ screen }) => screen === "puzzle");
  await tab.press("back", "settings");
  await tab.enter("about");
  await tab.press("licences");
  await tab.shows("licence");
  // The page always asks whether its host is a room server.
  assert.deepEqual([...new Set(refused)], ["/healthz"]);
  assert.deepEqual(tab.errors, ["Failed to load resource: net::ERR_CONNECTION_REFUSED"]);
});

const fetchedFor = (host, game) =>
  [...new Set(host.asked.filter((path) => path.includes(`/${game}.`)))]
    .map((path) => path.split(".").at(-1))
    .sort();

for (const game of ["togyzkumalak", "bestemshe"]) {
  test(`${game}'s network and puzzles come when they are needed, and then work offline`, async (t) => {
    const host = await staticHost(t, builtApp());
    const tab = await (await phone(t)).start(host.address);
    await tab.keptOffline();
    await tab.reload();
    await tab.press("lessons-decline", `variant-${game}`);
    assert.deepEqual(fetchedFor(host, game), []);

    const useBoth = async () => {
      await tab.page.goto(`${host.address}?variant=${game}&level=6`);
      await tab.settled(({ screen }) => screen === "play");
      await tab.move("C");
      await tab.settled(({ position }) => position.endsWith("S"));
      await tab.page.goto(`${host.address}?puzzle=${game}-1`);
      await tab.settled(({ screen }) => screen === "puzzle");
    };
    await useBoth();
    assert.deepEqual(fetchedFor(host, game), ["network", "tsv"]);
    assert.deepEqual(tab.errors, []);
    host.stop();
    await useBoth();
  });
}

test("a puzzle that a first visit opens answers a wrong move offline", async (t) => {
  const host = await staticHost(t, builtApp());
  const link = `${host.address}?puzzle=Togyzkumalak-1`;
  const tab = await (await phone(t)).start(link);
  await tab.keptOffline();
  const kept = async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).filter(({ url }) => url.includes("/togyzkumalak.")).length === 2;
  };
  await until(() => tab.page.evaluate(kept));
  host.stop();
  await tab.devtools("Network.clearBrowserCache");
  await tab.page.goto(link);
  await tab.settled(({ screen }) => screen === "puzzle");
  await tab.tap("pit-B");
  await tab.says(english("attempt-again"));
});

test("a network that is slow to come is spoken of, also after a look at the rules", async (t) => {
  const host = await staticHost(t, builtApp());
  const device = await phone(t, { serviceWorkers: "block" });
  await device.context.route("**/*.network", () => {});
  const tab = await device.start(`${host.address}?variant=bestemshe`);
  await tab.tap("pit-A");
  await tab.shows("notice", english("computer-coming"));
  await tab.tap("rules");
  await tab.settled(({ screen }) => screen === "rules");
  await tab.tap("back");
  await tab.shows("notice", english("computer-coming"));
});

test("without its network the computer says what it waits for, and then moves", async (t) => {
  const whole = builtApp();
  const without = new Map([...whole].filter(([name]) => !name.includes(".network")));
  const host = await staticHost(t, without);
  const tab = await (await phone(t)).start(`${host.address}?variant=bestemshe`);
  await tab.tap("pit-A");
  await tab.shows("notice");
  host.files = whole;
  await tab.page.waitForFunction(() =>
    document.getElementById("game").dataset.position.endsWith("S"),
  );
  await tab.control("notice").waitFor({ state: "detached" });
});
