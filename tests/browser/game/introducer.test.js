// The web app alone, on a static host, with the real PeerServer as its introducer.

import assert from "node:assert/strict";
import { test } from "node:test";

import { english } from "../harness/assets.js";
import { phone } from "../harness/browser.js";
import { builtApp, staticHost } from "../harness/hosts.js";
import { coturn, home, INTERNET, peerServer, RELAY, STUN } from "../harness/network.js";
import {
  agreed,
  createRoom,
  exchange,
  FIRST,
  nativePlayerAt,
  playOne,
  type,
} from "../harness/rooms.js";
import { until } from "../harness/tab.js";
import { follow, takeTurn } from "../harness/turns.js";
import { CALLS, SLOW_CALLS } from "../harness/when.js";

/** The app as a build with these settings makes it. */
function builtWith(settings) {
  const files = builtApp();
  let page = String(files.get("index.html"));
  for (const [name, value] of Object.entries(settings)) {
    page = page.replace(new RegExp(`(?<="${name}" content=")[^"]*`), value);
  }
  return files.set("index.html", page);
}

/** An introducer, STUN and a relay, and the app under a sub-path with the first two as defaults. */
async function internet(t) {
  const [introducer] = [await peerServer(t, INTERNET), await coturn(t)];
  const files = builtWith({ MANGALA_INTRODUCER: introducer.address, MANGALA_STUN: STUN });
  const { address } = await staticHost(t, files, "/fork/mangala/", INTERNET);
  return { introducer, address };
}

/** A fresh browser in a home of its own, at the create-or-join screen. */
async function freshTab(t, address, router) {
  const tab = await (await phone(t, { at: await home(t, router) })).start(address);
  await tab.sowFast();
  await tab.press("more", "against-friend", "play");
  return tab;
}

async function hostWithConsent(tab) {
  assert.equal((await tab.press("room-create")).screen, "consent");
  await tab.press("internet-allow");
  return { code: await tab.shows("room-code"), link: await tab.shows("room-link") };
}

test("a link names an introducer, and a game outlives reloads and its death", CALLS, async (t) => {
  const introducer = await peerServer(t);
  const { address } = await staticHost(t, builtApp(), "/fork/mangala/");
  const query = `?vs=friend&variant=oware&server=${introducer.address}`;
  const host = await (await phone(t)).start(address + query);
  assert.equal(introducer.visits(), 0, "no connection while no room is open");
  const { code, link } = await createRoom(host);
  assert.equal(link, `${address}?room=${code}&server=${introducer.address}`);
  const tabs = [host, await (await phone(t)).start(link)];
  await agreed(tabs, (position) => position === FIRST);
  for (const tab of tabs) {
    const position = await exchange(tabs);
    assert.equal((await tab.reload()).position, position);
  }
  await exchange(tabs);
  assert.deepEqual([...tabs[0].errors, ...tabs[1].errors], []);
  await introducer.stop();
  await exchange(tabs);
});

test("two browsers behind their own NATs agree, and play to the end", SLOW_CALLS, async (t) => {
  const { introducer, address } = await internet(t);
  const [host, guest] = [await freshTab(t, address), await freshTab(t, address)];
  await host.press("room-create");
  assert.deepEqual(await host.violations(), []);
  await host.press("back");
  assert.equal(introducer.visits(), 0, "nothing is sent before the player agrees");
  const { code, link } = await hostWithConsent(host);
  assert.equal(link, `${address}?room=${code}`);
  await type(guest, code);
  await guest.press("internet-allow");

  let position = await agreed([host, guest], (position) => position === FIRST);
  while (!position.startsWith("over")) position = await exchange([host, guest]);
  for (const tab of [host, guest]) await tab.press("home");
  await until(() => introducer.clients() === 0);
});

test("a browser and a native app behind their own NATs play to the end", SLOW_CALLS, async (t) => {
  const { introducer, address } = await internet(t);
  const tab = await freshTab(t, address);
  const { code } = await hostWithConsent(tab);
  const defaults = ["--introducer", introducer.address, "--stun", STUN];
  const guest = await nativePlayerAt(t, await home(t), ...defaults, code);
  let position = (await tab.settled(({ position }) => position === FIRST)).position;
  while (!position.startsWith("over")) position = await playOne(tab, guest);
});

test("symmetric NATs get the message, and play with a pasted relay", SLOW_CALLS, async (t) => {
  const { introducer, address } = await internet(t);
  const defaults = ["--introducer", introducer.address, "--stun", STUN];
  const host = await nativePlayerAt(t, await home(t, { symmetric: true }), ...defaults);
  const { link: code } = await host.sees(({ status }) => status === "WaitingForGuest");
  const tab = await freshTab(t, address, { symmetric: true });
  await type(tab, code);
  await tab.press("internet-allow");
  await tab.shows("room-error", english("room-no-path"));

  await tab.press("room-other-code", "back", "settings");
  await tab.enter("advanced");
  await tab.page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, RELAY);
  await tab.shows("relay", /^turn:/);
  await tab.press("back", "back", "play");
  await type(tab, code);
  let position = (await tab.settled(({ position }) => position === FIRST)).position;
  while (!position.startsWith("over")) position = await playOne(tab, host);
});

test(
  "a room with no path is finished by turns, as one game on each side",
  SLOW_CALLS,
  async (t) => {
    const { address } = await internet(t);
    const router = { symmetric: true };
    const tabs = [await freshTab(t, address, router), await freshTab(t, address, router)];
    const { code } = await hostWithConsent(tabs[0]);
    await type(tabs[1], code);
    await tabs[1].press("internet-allow");
    await tabs[1].shows("room-error", english("room-no-path"));

    await tabs[0].enter("room-by-turns");
    for (let link; (link = await takeTurn(tabs[0])); tabs.reverse()) await follow(tabs[1], link);
    assert.match(await agreed(tabs), /^over/);
    for (const tab of tabs) {
      await tab.press("home", "history");
      assert.equal(await tab.page.locator('[data-id^="game-"]').count(), 1);
    }
  },
);

test("a network with no mDNS and no hairpin gets advice that works", SLOW_CALLS, async (t) => {
  const { introducer, address } = await internet(t);
  const first = await home(t);
  const second = await first.neighbour();
  const tabAt = async (at) => {
    const tab = await (await phone(t, { at })).start(address);
    await tab.press("more", "against-friend", "play");
    return tab;
  };
  const [host, guest] = [await tabAt(first), await tabAt(second)];
  const { code } = await hostWithConsent(host);
  await type(guest, code);
  await guest.press("internet-allow");
  await guest.shows("room-error", english("room-kept-apart"));

  await guest.press("room-other-code");
  await nativePlayerAt(t, second, "--introducer", introducer.address, "--stun", STUN, code);
  await host.settled(({ position }) => position === FIRST);
});
