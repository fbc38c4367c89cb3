// The web app in the two engines that are not Chromium's.

import assert from "node:assert/strict";
import { test } from "node:test";

import { phone } from "../harness/browser.js";
import { firefox } from "../harness/firefox.js";
import { builtApp, roomServer, staticHost } from "../harness/hosts.js";
import { agreed, createRoom, exchange, FIRST } from "../harness/rooms.js";
import { signatures } from "../harness/signatures.js";
import { webkit } from "../harness/webkit.js";
import { SLOW_CALLS } from "../harness/when.js";

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`${name} draws the board, reloads offline and finishes a game`, SLOW_CALLS, async (t) => {
    const host = await staticHost(t, builtApp());
    const tab = await (await launch(t)).start(host.address);
    await tab.sowFast();
    assert.equal((await tab.press("play")).screen, "play");
    await tab.seesWalnut();
    let state = await tab.move();
    assert.deepEqual(await tab.reload(), state);

    await tab.keptOffline();
    assert.deepEqual(tab.errors, []);
    host.stop();
    assert.deepEqual(await tab.reload(), state);
    while (!state.position.startsWith("over")) state = await tab.move();
    await tab.settled(({ screen }) => screen === "result");
    // Firefox asks for Apple's home-screen icon, which is not kept for offline use.
    assert.deepEqual(
      tab.errors.filter((error) => !error.startsWith("NetworkError")),
      [],
    );
  });
}

// The crash is too rare for a game to find, so this checks that `xtask-narrow` has run.
test("no call has the seven more arguments than results that can crash WebKit", () => {
  const modules = [...builtApp()].filter(([name]) => name.endsWith(".wasm"));
  assert.ok(modules.length > 0);
  for (const [name, bytes] of modules) {
    const wide = signatures(bytes).filter(({ parameters, results }) => parameters - results >= 7);
    assert.deepEqual(wide, [], name);
  }
});

test("Safari's engine warns once that it evicts saves", SLOW_CALLS, async (t) => {
  const tab = await (await webkit(t)).start((await staticHost(t, builtApp())).address);
  const notice = () =>
    tab.page.evaluate(() => document.querySelector('[data-id="notice"]')?.textContent);
  assert.equal(await notice(), null);
  await tab.press("play");
  await tab.move();
  await tab.press("pause", "home");
  assert.match(await notice(), /seven days/);
  await tab.reload();
  assert.equal(await notice(), null);
});

// Debian's WebKit is built without WebRTC, so there the server has to carry the moves.
for (const [name, launch, flags] of [
  ["Firefox, peer to peer", firefox, ["--no-forwarding"]],
  ["WebKit, through the server", webkit, []],
]) {
  test(`a room between Chromium and ${name}`, SLOW_CALLS, async (t) => {
    const server = await roomServer(t, ...flags);
    const host = await (await phone(t)).start(`${server.address}?vs=friend&variant=oware`);
    const { link } = await createRoom(host);
    const tabs = [host, await (await launch(t)).start(link)];
    await agreed(tabs, (position) => position === FIRST);
    await exchange(tabs);
    const position = await exchange(tabs);
    assert.equal((await tabs[1].reload()).position, position);
    await exchange(tabs);
    await exchange(tabs);
  });
}
