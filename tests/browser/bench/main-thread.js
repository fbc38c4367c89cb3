// What keeps the page's one thread busy, in processor time, which other programs do not add to.

import { setTimeout as sleep } from "node:timers/promises";

import { phone } from "../harness/browser.js";
import { staticHost } from "../harness/hosts.js";
import { installGauges, leaveOutDrawing, perFrame, spent } from "./gauges.js";

const SOWING = "?vs=person&position=14-4-4-4-4-4-2-2-2-2-3-3-0-0-S";
const ALL_162 = "?vs=person&variant=togyzkumalak&position=14-4-" + "9-".repeat(16) + "0-0-S";

async function open(t, files, query, { draws = false } = {}) {
  const host = await staticHost(t, files);
  host.encoding = "br";
  const device = await phone(t, { deviceScaleFactor: 1, serviceWorkers: "block" });
  if (!draws) await device.context.addInitScript(leaveOutDrawing);
  await device.context.addInitScript(installGauges);
  const tab = await device.open("about:blank");
  await tab.devtools("Performance.enable", { timeDomain: "threadTicks" });
  await tab.page.goto(host.address + query, { waitUntil: "commit" });
  await waitUntilIdle(tab);
  return tab;
}

/** Asking the page again and again would be counted too. */
function waitUntilIdle(tab) {
  const idle = async () => {
    const isBusy = () => document.getElementById("game")?.dataset.busy !== "false";
    do await new Promise((resume) => setTimeout(resume, 20));
    while (isBusy() || !window.gauges.drawn);
  };
  return tab.page.evaluate(idle);
}

async function sowing(tab) {
  // The sounds and the engine come after the first frame.
  await sleep(2000);
  const { x, y, width, height } = await tab.box("pit-A");
  return perFrame(tab, async () => {
    await tab.touch(x + width / 2, y + height / 2);
    await sleep(500);
    await waitUntilIdle(tab);
  });
}

/** The start, and the first move's sowing. */
export async function startAndSowing(t, { files }) {
  const tab = await open(t, files, SOWING);
  return {
    "main thread: to the first playable frame, s": (await spent(tab)).mainThread,
    "main thread: a frame of sowing, ms": (await sowing(tab)).mainThread,
  };
}

/** As long a sowing in Togyzkumalak, with every stone on the board. */
export async function longBoard(t, { files }) {
  const tab = await open(t, files, ALL_162);
  return { "main thread: the same with 162 stones, ms": (await sowing(tab)).mainThread };
}

/** What a graphics chip would be asked for, as the time that it takes to do in software. */
export async function drawing(t, { files }) {
  const tab = await open(t, files, SOWING, { draws: true });
  return { "drawing in software: a frame of sowing, ms": (await sowing(tab)).drawing };
}

export async function longBoardDrawing(t, { files }) {
  const tab = await open(t, files, ALL_162, { draws: true });
  return { "drawing the same with 162 stones, ms": (await sowing(tab)).drawing };
}

/** A tournament of this many `players`: pairing its first round, and scrolling its standings. */
export async function tournament(t, { files }, players) {
  const tab = await open(t, files, "");
  await tab.clipboard(Array.from({ length: players }, (_, at) => `Ece ${at}x`).join("\n"));
  await tab.press("tournaments", "tournament-new");
  await tab.enter("pupils-paste");
  await sleep(1000);
  // A baseline may take the list without asking.
  if (await tab.control("list-add").count()) await tab.press("list-add");
  await sleep(2000);
  const [before, start] = [await spent(tab), performance.now()];
  await tab.tap("round-pair");
  await tab.enabled("table-1");
  const [wait, after] = [performance.now() - start, await spent(tab)];

  await tab.press("tab-standings");
  const drag = (type, y) => {
    const touchPoints = type === "touchEnd" ? [] : [{ x: 200, y }];
    return tab.devtools("Input.dispatchTouchEvent", { type, touchPoints });
  };
  const scrolling = await perFrame(tab, async () => {
    await drag("touchStart", 780);
    for (let step = 0; step < 240; step++)
      await drag("touchMove", 180 + 10 * Math.abs((step % 120) - 60));
    await drag("touchEnd");
  });
  return {
    [`${players} players: the wait for a pairing, s`]: wait / 1000,
    [`${players} players: of which the main thread`]: after.mainThread - before.mainThread,
    [`${players} players: a frame of scrolling, ms`]: scrolling.mainThread,
  };
}
