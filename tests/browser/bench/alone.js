// An app by itself: its download, its start, and its rest.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { brotliCompressSync, constants } from "node:zlib";

import { transformSync } from "esbuild";

import { isPrecached } from "../../../web/build/site.js";
import { phone } from "../harness/browser.js";
import { builtApp, staticHost } from "../harness/hosts.js";
import { until } from "../harness/tab.js";
import { atRest, installGauges, memory } from "./gauges.js";

/** An app may compile another shader this long after it has first drawn. */
const LAST_SHADER_MS = 4000;

const BARE_PAGE = `<!doctype html>
<meta name="viewport" content="width=device-width, initial-scale=1" />
<body style="height: 100vh; margin: 0; overflow: hidden">
<script type="module">
  import start from "./bare.js";
  start({ module_or_path: "bare.wasm" });
</script>`;

/** The game, opening on a board against the computer. Another build of it may be in `folder`. */
export function gameApp(folder) {
  const files = builtApp(folder);
  const names = [...files.keys()].filter((name) => !/\.(br|gz)$/.test(name) && isPrecached(name));
  const sizes = names.map((name) => [name, (files.get(`${name}.br`) ?? files.get(name)).length]);
  return { files, sizes, query: "?vs=computer" };
}

/** The bare app, minified and compressed as the game is. */
export function bareApp(folder) {
  const glue = transformSync(readFileSync(join(folder, "bare.js"), "utf8"), { minify: true });
  const files = new Map([
    ["index.html", BARE_PAGE],
    ["bare.js", glue.code],
    ["bare.wasm", readFileSync(join(folder, "bare_bg.wasm"))],
  ]);
  const params = { [constants.BROTLI_PARAM_LGWIN]: 24 };
  const sizes = [];
  for (const [name, content] of [...files]) {
    files.set(`${name}.br`, brotliCompressSync(content, { params }));
    sizes.push([name, files.get(`${name}.br`).length]);
  }
  return { files, sizes, query: "" };
}

/** A first visit, in a browser with an empty profile. */
export async function alone(t, { files, sizes, query }) {
  const host = await staticHost(t, files);
  host.encoding = "br";
  const { address } = host;
  const device = await phone(t, { deviceScaleFactor: 1 });
  await device.context.addInitScript(installGauges);
  const tab = await device.open(address + query);
  await until(() => tab.page.evaluate(() => window.gauges?.drawn));
  await sleep(LAST_SHADER_MS);
  const ready = await tab.page.evaluate(() =>
    Math.max(window.gauges.drawn, window.gauges.playable),
  );
  const early = await tab.page.evaluate(
    (ready) =>
      performance
        .getEntriesByType("resource")
        .filter((it) => it.startTime < ready)
        .map((it) => it.name),
    ready,
  );
  const isEarly = ([name]) => name === "index.html" || early.includes(address + name);
  const megabytes = (some) => some.reduce((sum, [, size]) => sum + size, 0) / 1e6;
  // A player who is thinking has touched the screen, and that starts the sound.
  await tab.page.touchscreen.tap(1, 1);
  const rest = await atRest(tab);
  return {
    "fetched until playable, with Brotli, MB": megabytes(sizes.filter(isEarly)),
    "fetched in all, to work offline, MB": megabytes(sizes),
    "start to the first playable frame, s": ready / 1000,
    ...rest,
    ...(await memory(tab)),
  };
}
