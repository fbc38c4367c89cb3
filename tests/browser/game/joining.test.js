// The ways into a room, and a browser against the native player.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { english } from "../harness/assets.js";
import { phone } from "../harness/browser.js";
import { roomServer } from "../harness/hosts.js";
import { createRoom, FIRST, nativePlayer, nativeRoom, playOne, type } from "../harness/rooms.js";
import { scratchFolder } from "../harness/scratch.js";
import { CALLS, SLOW_CALLS } from "../harness/when.js";

test("each wrong code has its own message, and the right one then joins", SLOW_CALLS, async (t) => {
  const server = await roomServer(t);
  const [full, open] = [await nativeRoom(t, server), await nativeRoom(t, server)];
  await nativePlayer(t, full.link);
  await full.host.sees(({ status }) => status === "Playing");
  const tab = await (await phone(t)).start(`${server.address}?vs=friend`);

  await tab.press("room-join");
  await tab.shows("room-error", english("code-missing"));
  await type(tab, "12435671");
  await tab.shows("room-error", english("code-typo"));
  assert.deepEqual(await tab.violations(), []);
  for (const [code, message] of [
    ["12345671", english("room-unknown")],
    [full.code, english("room-full")],
  ]) {
    await tab.paste(code);
    await tab.shows("room-error", message);
    assert.deepEqual(await tab.violations(), []);
    await tab.press("room-other-code");
  }

  await type(tab, `${open.code.slice(0, 3)}0`);
  await tab.press("erase");
  await type(tab, open.code.slice(3));
  await tab.settled(({ position }) => position === FIRST);
  await playOne(tab, open.host);

  await tab.press("pause", "room-quit", "confirm");
  await open.host.sees(({ status }) => status === "FriendLeft");
  await server.stop();
  await tab.press("more", "against-friend", "play");
  await tab.paste("12345671");
  await tab.shows("room-error", english("room-unreachable"));
  await tab.enabled("room-retry");
});

test("a pasted chat message joins a native host, and each side restarts", CALLS, async (t) => {
  const server = await roomServer(t, "--no-forwarding");
  const save = ["--save", join(scratchFolder(), "room.json")];
  const { host, link } = await nativeRoom(t, server, ...save);
  const device = await phone(t);
  const tab = await device.start(`${server.address}?vs=friend`);
  await tab.paste(`[25.12 09:41] Hadi oynayalım! ${link}\nsaat 15:30'da 🙂`);
  await tab.settled(({ position }) => position === FIRST);
  await playOne(tab, host);

  await host.stop();
  await tab.shows("status", english("outage-friend"));
  const back = await nativePlayer(t, "--server", server.address, ...save);
  const position = await playOne(tab, back);

  assert.deepEqual(tab.errors, []);
  await tab.page.close();
  const reopened = await device.start(server.address);
  assert.equal((await reopened.state()).position, position);
  await playOne(reopened, back);
});

test("a native guest joins a browser's room, and they play to the end", SLOW_CALLS, async (t) => {
  const server = await roomServer(t, "--no-forwarding");
  const tab = await (await phone(t)).start(server.address);
  await tab.sowFast();
  await tab.press("more", "against-friend", "play");
  const { link } = await createRoom(tab);
  await tab.press("room-copy");
  await tab.says(english("copied"));
  assert.equal(await tab.clipboard(), link);

  const guest = await nativePlayer(t, link);
  await tab.settled(({ position }) => position === FIRST);
  await playOne(tab, guest);
  await server.stop();
  let position;
  do position = await playOne(tab, guest);
  while (!position.startsWith("over"));
  await tab.settled(({ screen }) => screen === "result");
});
