// Playing by turns, from a plain static host.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { english } from "../harness/assets.js";
import { phone } from "../harness/browser.js";
import { builtApp, staticHost } from "../harness/hosts.js";
import { follow, takeTurn } from "../harness/turns.js";
import { SLOW } from "../harness/when.js";

const ENDING = "0-0-1-0-2-2-0-0-3-0-1-2-19-18-S";

test("a link opens in a new browser, and its answer in the tab that is still open", async (t) => {
  const host = await staticHost(t, builtApp(), "/fork/mangala/");
  const opener = await (await phone(t)).start(`${host.address}?vs=turns&position=${ENDING}`);
  assert.deepEqual(await opener.state(), {
    screen: "play",
    position: ENDING,
    seat: "S",
    busy: "false",
  });
  const link = await takeTurn(opener);
  assert.match(link, new RegExp(`^${host.address}#turn=[A-Z2-7]+$`));

  const guest = await (await phone(t)).start(`${link}.`);
  const { position, seat } = await guest.state();
  assert.deepEqual([position, seat], [(await opener.state()).position, "N"]);
  assert.match(await guest.shows("briefing"), /^Mangala/);
  assert.equal(guest.page.url(), host.address);
  const answer = await takeTurn(guest);
  const answered = await follow(opener, answer);
  assert.equal(answered.position, (await guest.state()).position);
  assert.equal((await opener.reload()).position, answered.position);

  await opener.page.goto(link);
  await opener.shows("notice", english("turn-own"));
  await opener.settled();
  await opener.page.evaluate(() => history.back());
  await opener.enabled("resume");
  assert.ok(!host.asked.some((path) => path.includes("turn")));
  assert.deepEqual([...opener.errors, ...guest.errors], []);
});

test("two browsers that are never open together finish a match", SLOW, async (t) => {
  const host = await staticHost(t, builtApp());
  const devices = [await phone(t), await phone(t)];
  let tab = await devices[1].start(host.address);
  await tab.sowFast();
  await tab.page.close();
  tab = await devices[0].start(host.address);
  await tab.sowFast();
  await tab.press(
    "more",
    "against-friend",
    "options",
    "sets-3",
    "seeds-3",
    "back",
    "play",
    "turns-start",
  );
  for (let link; (link = await takeTurn(tab));) {
    assert.ok(link.length < 300);
    assert.deepEqual(tab.errors, []);
    await tab.page.close();
    tab = await devices.reverse()[0].start(link);
    if (await tab.control("next-set").count()) await tab.press("next-set");
  }
  assert.match(await tab.shows("result"), /match/);
  assert.match(await tab.shows("running-score"), /^So far/);
});

test("a win can be kept as a picture, and the page has one for a chat", async (t) => {
  const host = await staticHost(t, builtApp());
  const tab = await (
    await phone(t)
  ).start(`${host.address}?position=0-0-0-0-0-1-3-0-2-0-0-4-18-20-S`);
  await tab.press("pit-F", "picture");
  const { width, height } = await tab.box("result-picture");
  const [download] = await Promise.all([
    tab.page.waitForEvent("download"),
    tab.press("picture-send"),
  ]);
  const png = readFileSync(await download.path());
  const [across, down] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  assert.ok(Math.abs(across / down - width / height) < 0.02, `${across} × ${down}`);
  assert.deepEqual(await tab.pixel(png, 2, 2), [0x14, 0x23, 0x2b]);
  const [red, , blue] = await tab.pixel(png, across * 0.16, down * 0.78);
  assert.ok(red > blue, "the board is at its foot");

  const preview = await tab.page.locator('meta[property="og:image"]').getAttribute("content");
  assert.ok(host.files.has(preview));
  assert.deepEqual(tab.errors, []);
});
