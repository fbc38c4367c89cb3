import assert from "node:assert/strict";
import { test } from "node:test";

import { phone } from "../harness/browser.js";
import { builtApp, roomServer, staticHost } from "../harness/hosts.js";

test("it is installable, and after one visit plays the computer offline", async (t) => {
  const server = await roomServer(t);
  const device = await phone(t);
  const visit = await device.start(server.address);
  await visit.keptOffline();
  assert.deepEqual(await visit.devtools("Page.getInstallabilityErrors"), {
    installabilityErrors: [],
  });
  await visit.devtools("Network.clearBrowserCache");
  await visit.page.close();
  await server.stop();

  const tab = await device.start(`${server.address}?variant=oware&vs=computer&level=1`);
  // Oware has no extra turns: South is to move again only if the computer has replied.
  assert.match((await tab.move("A")).position, /-S$/);
});

test("from a sub-path of a static host, an update waits for the next start", async (t) => {
  const path = "/school/games/";
  const host = await staticHost(t, builtApp(), path);
  const tab = await (await phone(t)).start(`${host.address}?variant=oware&vs=computer&level=1`);
  await tab.keptOffline();
  await tab.move("A");

  const edit = (name, from, to) =>
    host.files.set(name, String(host.files.get(name)).replace(from, to));
  edit("index.html", "<title>Mangala", "<title>Next");
  edit("sw.js", /version:"[0-9a-f]+"/, 'version:"next"');
  assert.equal(await tab.update(), "activated");
  const state = await tab.move();
  assert.match(state.position, /-S$/);
  assert.equal(await tab.page.title(), "Mangala");

  assert.deepEqual(await tab.reload(), state);
  assert.equal(await tab.page.title(), "Next");
  assert.deepEqual(
    host.asked.filter((asked) => !asked.startsWith(path)),
    [],
  );
  assert.deepEqual(tab.errors, []);
});
