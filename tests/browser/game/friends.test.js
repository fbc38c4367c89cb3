// Two browsers in a room.

import assert from "node:assert/strict";
import { test } from "node:test";

import { english } from "../harness/assets.js";
import { desktop, phone } from "../harness/browser.js";
import { roomServer } from "../harness/hosts.js";
import { agreed, createRoom, exchange, FIRST, seated } from "../harness/rooms.js";
import { until } from "../harness/tab.js";
import { CALLS, SLOW_CALLS } from "../harness/when.js";

/** A host, and a guest who has opened the link. Neither has tapped anything since. */
async function joinedByLink(t, server, guestsPhone) {
  const host = await (await phone(t)).start(`${server.address}?vs=friend&variant=oware`);
  const { code, link } = await createRoom(host);
  assert.equal(link, `${server.address}?room=${code}`);
  assert.deepEqual(await host.violations(), []);
  const guest = await (await phone(t, guestsPhone)).start(link);
  await agreed([host, guest], (position) => position === FIRST);
  assert.equal(guest.page.url(), server.address);
  return [host, guest];
}

test("a game outlives a reload of each side, Home, and the server", CALLS, async (t) => {
  const server = await roomServer(t, "--no-forwarding");
  const tabs = await joinedByLink(t, server);
  for (const tab of tabs) {
    const position = await exchange(tabs);
    const { seat } = await tab.state();
    assert.deepEqual(await tab.reload(), { screen: "play", position, seat, busy: "false" });
  }
  const position = await exchange(tabs);
  await tabs[1].press("pause", "home");
  await tabs[0].shows("status", english("outage-friend"));
  assert.equal((await tabs[0].state()).busy, "true");
  assert.equal((await tabs[1].press("continue")).position, position);
  await agreed(tabs);
  assert.deepEqual([...tabs[0].errors, ...tabs[1].errors], []);

  await server.stop();
  await exchange(tabs);
  await exchange(tabs);
});

test("phrases, take-backs, resigning and a rematch, all over WebRTC", SLOW_CALLS, async (t) => {
  const server = await roomServer(t);
  const tabs = await joinedByLink(t, server, { locale: "tr-TR" });
  const [host, guest] = tabs;
  const [south, north] = await seated(tabs);
  const forwarded = await server.metric("forwarded_total");
  assert.equal(await host.control("hint").count(), 0);

  await host.press("phrases");
  assert.deepEqual(await host.violations(), []);
  await host.press("phrase-hello");
  await guest.says(/Merhaba/);

  const afterOne = await exchange(tabs);
  await south.press("undo");
  await north.enabled("take-back-decline");
  assert.deepEqual(await north.violations(), []);
  await north.press("take-back-decline");
  const afterTwo = await exchange(tabs);
  assert.notEqual(afterTwo, afterOne);
  await north.press("undo");
  await south.press("take-back-allow");
  await agreed(tabs, (position) => position === afterOne);

  await guest.press("pause", "resign", "confirm");
  await host.shows("result", /You win/);
  await host.press("rematch");
  await guest.press("rematch");
  await agreed(tabs, (position) => position === FIRST);
  assert.ok((await seated(tabs))[0] === north, "the other side starts the rematch");
  await exchange(tabs);
  await host.press("pause", "resign", "confirm");
  await host.shows("running-score", /1 – 1/);

  assert.equal(await server.metric("forwarded_total"), forwarded);
  assert.deepEqual([...host.errors, ...guest.errors], []);
});

test("where a browser has no WebRTC, the server passes the moves on", SLOW_CALLS, async (t) => {
  const server = await roomServer(t);
  const host = await (await phone(t)).start(`${server.address}?vs=friend&variant=oware`);
  const guarded = await phone(t);
  await guarded.context.addInitScript(() => delete window.RTCPeerConnection);
  const tabs = [host, await guarded.start((await createRoom(host)).link)];
  await agreed(tabs, (position) => position === FIRST);
  const forwarded = await server.metric("forwarded_total");
  await exchange(tabs);
  assert.ok((await server.metric("forwarded_total")) > forwarded);
});

test(
  "a host whose tab is hidden meets the guest, and saves what happens",
  SLOW_CALLS,
  async (t) => {
    const { address } = await roomServer(t, "--no-forwarding");
    const browser = await desktop(t);
    const host = await browser.start(`${address}?vs=friend&variant=oware`);
    await host.enter("room-create");
    const link = await host.shows("room-link");
    await (await browser.context.newPage()).bringToFront();
    await until(() => host.page.evaluate(() => document.hidden && !document.hasFocus()));

    const guest = await (await phone(t)).start(link);
    await agreed([host, guest], (position) => position === FIRST);
    await guest.press("pause", "resign", "confirm");
    await host.settled(({ screen }) => screen === "result");
    assert.ok(await host.page.evaluate(() => document.hidden));
    assert.deepEqual(host.errors, []);
  },
);
