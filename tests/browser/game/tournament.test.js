// A tournament whose teacher is a browser, and whose pupils are a browser and native players.

import assert from "node:assert/strict";
import { test } from "node:test";

import { phone } from "../harness/browser.js";
import { roomServer } from "../harness/hosts.js";
import { agreed, createRoom, FIRST, nativePupil } from "../harness/rooms.js";
import { CALLS } from "../harness/when.js";

test("pupils are sent into each round's game, and the results come in", CALLS, async (t) => {
  const server = await roomServer(t);
  const teacher = await (await phone(t)).start(server.address);
  await teacher.clipboard("Ayşe\n=Can\nDeniz\nEce");
  await teacher.enter("tournaments", "tournament-new", "sets-1", "pupils-paste", "list-add");
  await teacher.enter("tab-devices", "hall-open");
  const link = await teacher.shows("room-link");
  const pupil = await (await phone(t)).start(link);
  await teacher.shows("let-in-0", new RegExp(await pupil.shows("visit-sign")));
  await teacher.enter("let-in-0");
  await pupil.shows("name-0", /Ayşe/);
  await pupil.reload();
  await pupil.shows("name-0", /Ayşe/);
  await pupil.press("name-0");
  const code = new URL(link).searchParams.get("tournament");
  for (const name of ["=Can", "Deniz", "Ece"]) await nativePupil(t, server, code, name);
  await teacher.shows("let-in-all", /3/);
  await teacher.enter("let-in-all");
  await teacher.shows("status", /Names picked: 4/);

  await teacher.enter("tab-set-up", "round-pair");
  await pupil.settled(({ screen, seat }) => screen === "play" && seat === "S");
  await pupil.move("B");
  await teacher.reload();
  await pupil.press("pause", "resign", "confirm");
  await teacher.shows("table-1", /0–1/);
  await teacher.shows("table-2", /\d–\d|½–½/);
  await pupil.press("home");
  await teacher.enter("round-pair");
  await pupil.settled(({ screen }) => screen === "play");

  await teacher.enter("tab-standings", "sheet-print");
  const printed = await teacher.page.waitForSelector("#printer", { state: "attached" });
  assert.match(await printed.evaluate((frame) => frame.srcdoc), /<td>=Can<\/td>/);
});

test("a watcher who reloads is back at the game", CALLS, async (t) => {
  const server = await roomServer(t);
  const host = await (await phone(t)).start(`${server.address}?vs=friend`);
  const guest = await (await phone(t)).start((await createRoom(host)).link);
  const position = await agreed([host, guest], (position) => position === FIRST);
  await host.press("pause", "gallery");
  await guest.press("gallery-allow");
  const watcher = await (await phone(t)).start(await host.shows("room-link"));
  await watcher.settled(({ screen }) => screen === "watch");
  await watcher.reload();
  await watcher.settled((state) => state.screen === "watch" && state.position === position);
});
