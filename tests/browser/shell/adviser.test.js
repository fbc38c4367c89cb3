import assert from "node:assert/strict";
import { test } from "node:test";

import { phone } from "../harness/browser.js";
import { staticHost } from "../harness/hosts.js";
import { call, hashed, heard, standIn, startStandIn } from "../harness/stand-in.js";

test("only the latest question is answered, even after a search that never ends", async (t) => {
  const tab = await startStandIn(t);
  await call(tab, "think", "first");
  await heard(tab, "answer");
  await tab.page.evaluate(() => ["dropped", "second"].forEach(mangalaShell.think));
  await heard(tab, "answer", 2);
  await tab.page.evaluate(() => ["endless", "dropped", "third"].forEach(mangalaShell.think));
  assert.deepEqual(await heard(tab, "answer", 3), [
    "first in one",
    "second in one",
    "third in one",
  ]);
});

for (const file of ["adviser.js", "adviser.wasm"]) {
  test(`the game starts without ${file}, and gets its answer when that comes`, async (t) => {
    const files = standIn();
    files.delete(hashed(files, file));
    const host = await staticHost(t, files);
    const tab = await (await phone(t)).start(host.address);
    await call(tab, "think", "move");
    await heard(tab, "failed");
    host.files = standIn();
    assert.deepEqual(await heard(tab, "answer"), ["move in one"]);
    assert.equal((await tab.state()).screen, "home");
  });
}
