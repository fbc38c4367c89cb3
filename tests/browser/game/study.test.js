// The analysis board with the engine in its worker.

import assert from "node:assert/strict";
import { test } from "node:test";

import { phone } from "../harness/browser.js";
import { roomServer } from "../harness/hosts.js";

test("the analysis board shows proven results, and keeps a typed comment", async (t) => {
  const server = await roomServer(t);
  const tab = await (await phone(t)).start(`${server.address}?moves=E&variant=mangala`);
  await tab.shows("pit-e", /draws: proven/);
  await tab.press("analysis-best", "comment");
  await tab.page.getByRole("textbox").fill("<b>Güzel</b>");
  await tab.page.keyboard.press("Enter");
  await tab.shows("status", /<b>Güzel<\/b>/);
  assert.deepEqual(await tab.violations(), []);
  await tab.reload();
  await tab.press("study");
  await tab.shows("study-0", /2 moves/);
});
