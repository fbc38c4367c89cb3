// What is fetched before a pit can be played, whichever compression the host has.

import assert from "node:assert/strict";
import { test } from "node:test";

import { phone } from "../harness/browser.js";
import { builtApp, staticHost } from "../harness/hosts.js";
import { hashed } from "../harness/stand-in.js";
import { SLOW } from "../harness/when.js";

/** With Brotli, in a full build. Whatever would take it past this has to come later, on demand. */
const MOST_BYTES = 2_960_000;

const games = (host) => host.sent.map(({ name }) => name).filter((name) => /^game\./.test(name));

/** The bytes that a host with this `encoding` sends until the page has a game to play. */
async function firstDownload(t, encoding) {
  const host = await staticHost(t, builtApp());
  host.encoding = encoding;
  const device = await phone(t, { serviceWorkers: "block" });
  // The page goes on to fetch the rest as soon as the game has told it of its first screen.
  await device.context.addInitScript(() => {
    let shell;
    Object.defineProperty(window, "mangalaShell", {
      get: () => shell,
      set(value) {
        shell = { ...value, mirror: () => (window.hasStarted = true) };
      },
    });
  });
  const tab = await device.open(`${host.address}?vs=person`);
  await tab.page.waitForFunction(() => window.hasStarted);
  return host.sent.reduce((sum, { bytes }) => sum + bytes, 0);
}

test("the first download keeps to its limit, and with gzip to a tenth more", SLOW, async (t) => {
  const [brotli, gzip] = [await firstDownload(t, "br"), await firstDownload(t, "gzip")];
  t.diagnostic(`${brotli} bytes with Brotli, ${gzip} with gzip`);
  assert.ok(brotli <= MOST_BYTES, `${brotli} bytes`);
  assert.ok(gzip <= 1.1 * brotli, `${gzip} bytes`);
});

for (const [encoding, ending] of [
  ["br", ""],
  ["gzip", ".br"],
]) {
  test(`from a host with ${encoding} only game.wasm${ending} comes, and then works offline`, async (t) => {
    const host = await staticHost(t, builtApp());
    host.encoding = encoding;
    const tab = await (await phone(t)).start(`${host.address}?vs=person`);
    await tab.keptOffline();
    assert.deepEqual(new Set(games(host)), new Set([hashed(host.files, "game.wasm") + ending]));
    assert.deepEqual(tab.errors, []);
    host.stop();
    assert.equal((await tab.reload()).screen, "play");
  });
}

test("a packed game that is missing, cut short or not Brotli gives way to the plain one", async (t) => {
  const files = builtApp();
  const plain = hashed(files, "game.wasm");
  const packed = files.get(`${plain}.br`);
  for (const content of [undefined, packed.subarray(0, packed.length / 2), "<p>Sign in"]) {
    const host = await staticHost(t, new Map([...files, [`${plain}.br`, content]]));
    const device = await phone(t);
    const tab = await device.start(`${host.address}?vs=person`);
    await tab.keptOffline();
    assert.ok(games(host).includes(plain));
    host.stop();
    assert.equal((await tab.reload()).screen, "play");
    await device.context.close();
  }
});
