import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { call, heard, show, startStandIn } from "../harness/stand-in.js";
import { until } from "../harness/tab.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

test("sharing uses the sheet, and copies where there is none or it is refused", async (t) => {
  const tab = await startStandIn(t, CLIPBOARD);
  const shareWith = async (sheet, text) => {
    await tab.page.evaluate(`void (navigator.share = ${sheet})`);
    await call(tab, "share", text);
  };
  await shareWith("undefined", "no sheet");
  await heard(tab, "copied");
  await shareWith("async (data) => { window.shared = data; }", "sheet");
  await shareWith("async () => { throw new DOMException('', 'AbortError'); }", "closed");
  assert.deepEqual(await tab.page.evaluate(() => window.shared), { text: "sheet" });
  await call(tab, "paste");
  assert.deepEqual(await heard(tab, "pasted"), ["no sheet"]);

  await tab.page.evaluate(() => (navigator.clipboard.writeText = undefined));
  await shareWith("async () => { throw new DOMException('', 'NotAllowedError'); }", "the old way");
  await heard(tab, "copied", 2);
  await tab.page.keyboard.press("ControlOrMeta+V");
  assert.deepEqual(await heard(tab, "pasted", 2), ["no sheet", "the old way"]);
});

test("a file goes out whole, and comes in up to one byte past the limit", async (t) => {
  const tab = await startStandIn(t);
  const [download] = await Promise.all([
    tab.page.waitForEvent("download"),
    call(tab, "exportFile", "oyun.ogn", "1. CF a ş"),
  ]);
  assert.equal(download.suggestedFilename(), "oyun.ogn");
  assert.equal(readFileSync(await download.path(), "utf8"), "1. CF a ş");

  const [picker] = await Promise.all([
    tab.page.waitForEvent("filechooser"),
    call(tab, "importFile", 4),
  ]);
  await picker.setFiles(await download.path());
  assert.deepEqual(await heard(tab, "file"), ["1. CF"]);
});

test("the game learns of notches, languages and reduced motion", async (t) => {
  const tab = await startStandIn(t, { locale: "tr-TR" });
  await tab.page.evaluate(() => (window.heard.length = 0));
  await tab.devtools("Emulation.setSafeAreaInsetsOverride", {
    insets: { top: 47, bottom: 34, left: 1 },
  });
  await tab.page.emulateMedia({ reducedMotion: "reduce" });
  await heard(tab, "surroundings");
  const { insets, languages, reducedMotion } = await call(tab, "surroundings");
  assert.deepEqual([insets, languages, reducedMotion], [[47, 0, 34, 1], ["tr-TR"], true]);
});

test("Install uses the browser's offer once, and on iOS is by hand", async (t) => {
  const tab = await startStandIn(t);
  const seen = await tab.page.evaluate(() => {
    const seen = [];
    const look = () => seen.push(mangalaShell.surroundings().install);
    const prompt = async () => seen.push("shown");
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
    look();
    mangalaShell.install();
    for (navigator.standalone of [undefined, false, true]) look();
    return seen;
  });
  assert.deepEqual(seen, ["prompt", "shown", "no", "by-hand", "no"]);
});

test("the speaker waits for a touch with sounds on, rests, and wakes for a sound", async (t) => {
  const tab = await startStandIn(t);
  const state = () => tab.page.evaluate(() => window.audio?.state);
  const becomes = (wanted) => until(async () => (await state()) === wanted);
  const wav = readFileSync(new URL("../../../assets/sounds/wood.wav", import.meta.url));
  const play = () => call(tab, "play", "wood", Uint8Array.from(wav), 1, 1);
  await tab.page.evaluate(() => {
    window.AudioContext = new Proxy(AudioContext, {
      construct: (Context) => (window.audio = new Context()),
    });
  });
  await play();
  await show(tab, [], { sound: false });
  await tab.page.touchscreen.tap(1, 1);
  assert.equal(await state(), undefined);
  await show(tab, [], { sound: true });
  await tab.page.touchscreen.tap(1, 1);
  await becomes("running");
  await becomes("suspended");
  await play();
  await becomes("running");
});
