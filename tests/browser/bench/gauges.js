// Instruments that need no help from the app, so that they read the same on any.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

/** The page lets go of the speaker after four seconds. */
const CALM_MS = 6000;
/** An app that never stops drawing is watched after this many waits. */
const CALM_TRIES = 3;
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

  // Sprites and widgets are drawn as instances; the copy of a frame to the canvas is not.
  let [drawing, newShader] = [false, false];
  const { prototype } = WebGL2RenderingContext;
  after(prototype, "linkProgram", () => (newShader = true));
  const noteDrawing = () => {
    if (drawing) return;
    drawing = true;
    queueMicrotask(() => {
      gauges.frames += 1;
      if (newShader) gauges.drawn = performance.now();
      drawing = newShader = false;
    });
  };
  after(prototype, "drawElementsInstanced", noteDrawing);
  after(prototype, "drawArraysInstanced", noteDrawing);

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

/** Runs in the page before `installGauges`. Frames then come as often as on a graphics chip. */
export function leaveOutDrawing() {
  for (const name of ["drawArrays", "drawArraysInstanced", "drawElementsInstanced"]) {
    WebGL2RenderingContext.prototype[name] = () => {};
  }
}

/** How many frames the page has drawn, and the processor time of its main thread and of drawing. */
export async function spent(tab) {
  await tab.devtools("Performance.enable", { timeDomain: "threadTicks" });
  const { metrics } = await tab.devtools("Performance.getMetrics");
  return {
    mainThread: metrics.find(({ name }) => name === "ThreadTime").value,
    frames: await tab.page.evaluate(() => window.gauges.frames),
    drawing: (await processes(tab)).find(({ type }) => type === "GPU").cpuTime,
  };
}

/** What each frame costs while `work` is done, in milliseconds. */
export async function perFrame(tab, work) {
  const before = await spent(tab);
  await work();
  const after = await spent(tab);
  const share = (name) => (1000 * (after[name] - before[name])) / (after.frames - before.frames);
  return { mainThread: share("mainThread"), drawing: share("drawing") };
}

/**
 * Every process of the tab's browser, with its `id` and its `cpuTime` in seconds. Those that run
 * and draw pages are `ofPage`.
 */
async function processes(tab) {
  const session = await tab.page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  const isToolbar = (id) => proc(id, "cmdline").includes("--top-chrome-webui");
  return processInfo.map(({ type, id, cpuTime }) => {
    return { type, id, cpuTime, ofPage: type === "GPU" || (type === "renderer" && !isToolbar(id)) };
  });
}

const proc = (id, file) => readFileSync(`/proc/${id}/${file}`, "utf8");
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** What the browser spends, and how often the page draws, while nobody touches it. */
export async function atRest(tab) {
  const frames = () => tab.page.evaluate(() => window.gauges.frames);
  for (let tries = 0, drawn; tries < CALM_TRIES && drawn !== (drawn = await frames()); tries++) {
    await sleep(CALM_MS);
  }
  const read = async () => [await frames(), await processes(tab), performance.now() / 1000];
  const [drawn, before, start] = await read();
  await sleep(WATCH_MS);
  const [drawnSince, after, end] = await read();

  const used = ({ id, cpuTime }) => cpuTime - (before.find((it) => it.id === id)?.cpuTime ?? 0);
  const percent = (some) => (100 * sum(some.map(used))) / (end - start);
  return {
    "at rest: the page's CPU, % of a core": percent(after.filter(({ ofPage }) => ofPage)),
    "at rest: the whole browser's": percent(after),
    "at rest: frames drawn a second": (drawnSince - drawn) / (end - start),
  };
}

/** The module's own memory, and the proportional set size of the page's processes. */
export async function memory(tab) {
  const size = ({ id }) => 1024 * proc(id, "smaps_rollup").match(/Pss: +(\d+)/)[1];
  const own = (await processes(tab)).filter(({ ofPage }) => ofPage);
  const bytes = await tab.page.evaluate(() => window.gauges.memory.buffer.byteLength);
  return {
    "memory: the module's, MB": bytes / 1e6,
    "memory: the page's processes, MB": sum(own.map(size)) / 1e6,
  };
}
