// Instruments that need no help from the app, so that they read the same on any.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

/** The page lets go of the speaker after five seconds. */
const CALM_MS = 6000;
const WATCH_MS = 10_000;

/** Runs in the page before its own scripts, and keeps `window.gauges` up to date. */
export function installGauges() {
  const gauges = (window.gauges = { frames: 0, drawn: 0, playable: 0 });
  const after = (owner, name, note) => {
    const original = owner[name];
    owner[name] = function (...values) {
      const result = original.apply(this, values);
      note(result);
      return result;
    };
  };

  // Sprites and widgets are drawn with indices; Bevy's copy of a frame to the canvas is not.
  let [drawing, newShader] = [false, false];
  const { prototype } = WebGL2RenderingContext;
  after(prototype, "linkProgram", () => (newShader = true));
  after(prototype, "drawElementsInstanced", () => {
    if (drawing) return;
    drawing = true;
    queueMicrotask(() => {
      gauges.frames += 1;
      if (newShader) gauges.drawn = performance.now();
      drawing = newShader = false;
    });
  });

  for (const name of ["instantiate", "instantiateStreaming"]) {
    after(WebAssembly, name, async (made) => {
      const result = await made;
      gauges.memory = (result.instance ?? result).exports.memory;
    });
  }
  new MutationObserver(([{ target }]) => {
    if (target.dataset.busy === "false") gauges.playable ||= performance.now();
  }).observe(document, { subtree: true, attributeFilter: ["data-busy"] });
}

/** Every process of the tab's browser, with its `type`, `id` and `cpuTime` in seconds. */
async function processes(tab) {
  const session = await tab.page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  return processInfo;
}

/** What the whole browser spends, and how often the page draws, while nobody touches it. */
export async function atRest(tab) {
  const read = async () => ({
    frames: await tab.page.evaluate(() => window.gauges.frames),
    cpu: new Map((await processes(tab)).map(({ id, cpuTime }) => [id, cpuTime])),
    time: performance.now() / 1000,
  });
  await sleep(CALM_MS);
  const before = await read();
  await sleep(WATCH_MS);
  const after = await read();
  const cpu = [...after.cpu].reduce((sum, [id, time]) => sum + time - (before.cpu.get(id) ?? 0), 0);
  const seconds = after.time - before.time;
  return {
    "at rest: CPU, % of a core": (100 * cpu) / seconds,
    "at rest: frames drawn a second": (after.frames - before.frames) / seconds,
  };
}

/** The module's own memory, and the proportional set size of the pages' and the GPU's processes. */
export async function memory(tab) {
  const read = ({ id }, file) => readFileSync(`/proc/${id}/${file}`, "utf8");
  const size = (process) => 1024 * read(process, "smaps_rollup").match(/Pss: +(\d+)/)[1];
  const own = (await processes(tab))
    .filter(({ type }) => ["renderer", "GPU"].includes(type))
    .filter((process) => !read(process, "cmdline").includes("--top-chrome-webui"));
  const bytes = await tab.page.evaluate(() => window.gauges.memory.buffer.byteLength);
  return {
    "memory: the module's, MB": bytes / 1e6,
    "memory: renderer and GPU processes, MB": own.map(size).reduce((a, b) => a + b) / 1e6,
  };
}
