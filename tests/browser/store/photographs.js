// Pictures of the running game.

import { setTimeout as sleep } from "node:timers/promises";

import { firstPuzzle } from "../harness/assets.js";
import { phone } from "../harness/browser.js";
import { builtApp, staticHost } from "../harness/hosts.js";

/** Long enough for a screen to slide in. */
const ENTRANCE_MS = 2000;

/** In points, as src/board/geometry.rs has it. */
const LARGEST_BOARD = { width: 1200, height: 552 };

/** The game at Home on `screen`, and a way to open the game that a link's query describes. */
async function start(t, language, screen) {
  const { address } = await staticHost(t, builtApp());
  const device = await phone(t, screen);
  // An installed app has no button that installs it.
  await device.context.addInitScript(() => {
    addEventListener("beforeinstallprompt", (offer) => offer.stopImmediatePropagation());
  });
  const tab = await device.start(`${address}?lang=${language}`);
  const play = async (query, wanted = "play") => {
    await tab.page.goto(`${address}?${query}`);
    await tab.settled(({ screen }) => screen === wanted);
  };
  return { tab, play };
}

/** Writes five screenshots, each to the path that `place` makes of its file name. */
export async function photographScreens(t, language, screen, place) {
  const { tab, play } = await start(t, language, screen);
  const keep = async (name) => {
    await sleep(ENTRANCE_MS);
    // JPEG, since neither store takes a picture with an alpha channel.
    await tab.page.screenshot({ path: place(`${name}.jpg`), quality: 85 });
  };

  // The numbers are the order in the stores, where a board should come first.
  await keep("2-home");
  await tab.press("lessons");
  await keep("5-lessons");
  await play(`puzzle=${firstPuzzle().id}`, "puzzle");
  await keep("4-puzzle");
  await play("level=3&seed=1&position=5-0-6-1-4-2-3-5-0-2-6-1-7-6-S");
  await tab.press("hint");
  await tab.shows("status", /\d/);
  await keep("1-hint");
  await play("variant=oware&vs=person&position=6-1-0-7-2-5-1-2-6-0-3-4-6-5-S");
  await keep("3-oware");
}

/** A PNG of Mangala's board alone, a few moves into a game with hidden counts. */
export async function photographBoard(t) {
  const screen = { viewport: { width: 1400, height: 900 }, deviceScaleFactor: 1.25 };
  const { tab } = await start(t, "en", screen);
  await tab.sowFast();
  await tab.press("more", "against-person", "options", "hidden-counts", "back", "play");
  for (const pit of "DFdfEe") await tab.move(pit);
  await sleep(ENTRANCE_MS);
  const left = await tab.box("store-N");
  const right = await tab.box("store-S");
  const x = (left.x + right.x + right.width - LARGEST_BOARD.width) / 2;
  const y = left.y + (left.height - LARGEST_BOARD.height) / 2;
  return tab.page.screenshot({ clip: { x, y, ...LARGEST_BOARD } });
}
