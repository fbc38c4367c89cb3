// The browser's Back, which on Android is the phone's.

import assert from "node:assert/strict";
import { test } from "node:test";

import { call, heard, show, startStandIn } from "../harness/stand-in.js";

async function goBack(tab) {
  await tab.page.evaluate(() => history.back());
}

async function showing(tab, canGoBack) {
  await show(tab, [], { canGoBack });
  await tab.settled();
}

test("Back is the game's, again and again, and adds no entry that Chrome would skip", async (t) => {
  const tab = await startStandIn(t);
  await showing(tab, true);
  await tab.page.evaluate(() => (history.pushState = () => reportError(new Error("pushed"))));
  for (const count of [1, 2, 3]) {
    await goBack(tab);
    await heard(tab, "back", count);
    await showing(tab, true);
  }
  assert.deepEqual(tab.errors, []);
});

test("from Home it leaves at the first press, after a reload too", async (t) => {
  const tab = await startStandIn(t);
  await showing(tab, true);
  await showing(tab, false);
  await showing(tab, true);
  await tab.reload();
  await goBack(tab);
  await tab.page.waitForURL("about:blank");
});

test("it closes a text field, and the screen behind stays", async (t) => {
  const tab = await startStandIn(t);
  await showing(tab, true);
  const prompt = { title: "Name", accept: "OK", cancel: "No", text: "", isMultiline: false };
  await call(tab, "askForText", JSON.stringify(prompt));
  await goBack(tab);
  await tab.page.waitForSelector("dialog", { state: "detached" });
  assert.deepEqual(await heard(tab, "back", 0), []);
});

test("a lost context is counted across it, and leaves no dead entry behind", async (t) => {
  const tab = await startStandIn(t);
  await tab.page.addInitScript(() => (window.canGoBack = true));
  await showing(tab, true);
  const entries = () => tab.page.evaluate(() => [history.length, history.state.losses?.length]);
  const [length] = await entries();
  for (const losses of [1, 2]) {
    await Promise.all([tab.page.waitForEvent("load"), tab.loseContext()]);
    await tab.settled();
    assert.deepEqual(await entries(), [length, losses]);
  }
});
