import assert from "node:assert/strict";
import { test } from "node:test";

import { phone } from "../harness/browser.js";
import { staticHost } from "../harness/hosts.js";
import { call, hashed, show, standIn, startStandIn } from "../harness/stand-in.js";
import { until } from "../harness/tab.js";

test("the bar shows how much has arrived, and the game is busy until it starts", async (t) => {
  const files = standIn();
  const name = hashed(files, "game.wasm");
  const wasm = files.get(name);
  let finish;
  files.set(name, (response) => {
    response.write(wasm.subarray(0, wasm.length / 2));
    finish = () => (files.set(name, wasm), response.end(wasm.subarray(wasm.length / 2)));
  });
  const host = await staticHost(t, files);
  const tab = await (await phone(t, { locale: "tr-TR" })).open(host.address);

  const bar = tab.page.getByRole("progressbar", { name: "Yükleniyor…" });
  await until(async () => (await bar.evaluate(({ value }) => value)) === 0.5);
  assert.deepEqual(await tab.state(), { screen: "loading", busy: "true" });
  assert.deepEqual(await tab.violations(), []);
  finish();
  await tab.settled();
  await bar.waitFor({ state: "hidden" });
  assert.deepEqual(tab.errors, []);
});

test("a download that fails says so, and can be tried again", async (t) => {
  const files = standIn();
  const name = hashed(files, "game.wasm");
  const wasm = files.get(name);
  const host = await staticHost(t, files);
  const tab = await (await phone(t)).open("about:blank");

  const broken = (response) => response.write(wasm.subarray(0, 9), () => response.destroy());
  for (const content of [undefined, "<p>Sign in to the Wi-Fi", wasm.subarray(0, 9), broken]) {
    files.set(name, content);
    await tab.page.goto(`${host.address}?room=1234`);
    assert.match(await tab.failure(), /could not be downloaded/);
  }
  assert.deepEqual(await tab.violations(), []);

  // This host also does not know the media type.
  files.set(name, (response) => response.setHeader("Content-Type", "text/plain").end(wasm));
  await Promise.all([tab.page.waitForEvent("load"), tab.page.getByText("Try again").tap()]);
  await tab.settled();
  assert.equal(await call(tab, "takeAddress"), `${host.address}?room=1234`);
  assert.equal(tab.page.url(), host.address);
});

test("without WebGL it says so in the link's language, and downloads no game", async (t) => {
  const host = await staticHost(t, standIn());
  const tab = await (await phone(t, { flags: ["--disable-3d-apis"] })).open(host.address);
  assert.match(await tab.failure(), /WebGL 2 is off or missing/);
  await tab.page.goto(`${host.address}?lang=tr`);
  assert.match(await tab.failure(), /WebGL 2 kapalı/);
  assert.deepEqual(
    host.asked.filter((path) => path.endsWith(".wasm")),
    [],
  );
});

test("a browser that cannot compile the game, or has no WebAssembly, is told so", async (t) => {
  const files = standIn();
  const name = hashed(files, "game.wasm");
  files.set(name, Buffer.alloc(files.get(name).length));
  const host = await staticHost(t, files);
  const tab = await (await phone(t)).open(host.address);
  assert.match(await tab.failure(), /WebAssembly is off or too old/);

  host.files = standIn();
  await tab.page.addInitScript(() => delete window.WebAssembly);
  await tab.page.reload();
  assert.match(await tab.failure(), /WebAssembly is off or too old/);
});

test("a browser from before reference types is told what it takes", async (t) => {
  const host = await staticHost(t, standIn());
  const tab = await (await phone(t)).open("about:blank");
  await tab.page.addInitScript(() => {
    WebAssembly.validate = () => false;
    delete window.ResizeObserver;
    delete MediaQueryList.prototype.addEventListener;
  });
  await tab.page.goto(host.address);
  assert.match(await tab.failure(), /too old .* Chrome 96, Firefox 79, Safari 15.4/);
  assert.deepEqual(tab.errors, []);
  assert.ok(!host.asked.some((path) => path.endsWith(".wasm")));
});

test("a crash is owned up to in the game's language; another script's error is not", async (t) => {
  const tab = await startStandIn(t);
  const raise = (error) =>
    tab.page.evaluate(`new Promise((done) => setTimeout(() => { done(); throw ${error}; }))`);
  await show(tab, ["play"], { language: "tr" });
  await raise("new Error('an extension')");
  assert.equal((await tab.state()).screen, "home");
  await raise("new WebAssembly.RuntimeError('unreachable')");
  assert.match(await tab.failure(), /beklenmedik biçimde durdu/);
  assert.equal(await tab.control("play").count(), 0);
});

test("a lost context reloads the page, but not for ever", async (t) => {
  const tab = await startStandIn(t);
  for (let loss = 0; loss < 2; loss++) {
    await Promise.all([tab.page.waitForEvent("load"), tab.loseContext()]);
    await tab.settled();
    await call(tab, "takeAddress");
  }
  await tab.loseContext();
  assert.match(await tab.failure(), /keeps stopping the game's graphics/);
});

test("the canvas fills the window, up to 4096 device pixels", async (t) => {
  const tab = await startStandIn(t, { deviceScaleFactor: 4, isMobile: false });
  const box = () => tab.page.locator("#canvas").boundingBox();
  assert.deepEqual(await box(), { x: 0, y: 0, width: 390, height: 844 });
  await tab.page.setViewportSize({ width: 1223, height: 200 });
  assert.deepEqual(await box(), { x: 100, y: 0, width: 1023, height: 200 });
});
