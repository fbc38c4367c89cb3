// Two players in a room: browsers, or a browser and the native player that has no screen.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

import { until } from "./tab.js";

const PLAYER = process.env.MANGALA_TEST_PLAYER ?? "player";
const PUPIL = process.env.MANGALA_TEST_PUPIL ?? "pupil";

export const FIRST = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";

/** Makes a room from the create-or-join screen. Returns its code and link. */
export async function createRoom(tab) {
  await tab.press("room-create");
  return { code: await tab.shows("room-code"), link: await tab.shows("room-link") };
}

/** Waits until both tabs rest in one position, of which `wanted` holds. Returns it. */
export async function agreed(tabs, wanted = () => true) {
  let states;
  const look = async () => {
    states = await Promise.all(tabs.map((tab) => tab.settled()));
    const [{ position }, other] = states;
    return position === other.position && wanted(position) && position;
  };
  return until(look, () => `the two stayed at ${JSON.stringify(states)}, not ${wanted}`);
}

/** The two tabs as South and North, once they have met. */
export async function seated(tabs) {
  await agreed(tabs);
  const seats = await Promise.all(tabs.map(async (tab) => (await tab.state()).seat));
  assert.deepEqual([...seats].sort(), ["N", "S"]);
  return seats[0] === "S" ? tabs : [...tabs].reverse();
}

/** Has whoever is to move play a pit, and returns the position once both show it. */
export async function exchange(tabs) {
  const [south, north] = await seated(tabs);
  const before = await agreed(tabs);
  await (before.endsWith("S") ? south : north).move();
  return agreed(tabs, (position) => position !== before);
}

/**
 * The native player of crates/link/examples, until `stop` or the end of test `t`. It plays
 * nothing until it is told to.
 */
export function nativePlayer(t, ...flags) {
  return nativePlayerAt(t, String, ...flags);
}

/** The same, in a `home` of network.js. */
export async function nativePlayerAt(t, at, ...flags) {
  const child = spawn(at(PLAYER), ["--hold", ...flags], { stdio: ["pipe", "pipe", "inherit"] });
  await once(child, "spawn");
  const ended = once(child, "close");
  const stop = () => (child.kill("SIGKILL"), ended);
  t.after(stop);
  let view = {};
  createInterface(child.stdout).on("line", (line) => (view = JSON.parse(line)));
  return {
    stop,
    /** Lets it play until the game has this many moves. */
    playUpTo: (moves) => child.stdin.write(`${moves}\n`),
    /** What it last reported, once `wanted` holds of that. */
    sees: (wanted) =>
      until(
        () => wanted(view) && view,
        () => `the native player stayed at ${JSON.stringify(view)}, not ${wanted}`,
      ),
  };
}

/** A native pupil who takes `name` in the tournament `code`, and plays until test `t` ends. */
export async function nativePupil(t, server, code, name) {
  const child = spawn(PUPIL, [server.address, code, name], { stdio: "inherit" });
  await once(child, "spawn");
  t.after(() => child.kill("SIGKILL"));
}

/** A room on `server` with the native player as its host. */
export async function nativeRoom(t, server, ...flags) {
  const host = await nativePlayer(t, "--server", server.address, ...flags);
  const { link } = await host.sees(({ status }) => status === "WaitingForGuest");
  return { host, link, code: new URL(link).searchParams.get("room") };
}

/** Types a code on the keypad. */
export const type = (tab, code) => tab.press(...[...code].map((digit) => `key-${digit}`));

/** Has whoever is to move play, and returns the position once both have it. */
export async function playOne(tab, native) {
  const { moves } = await native.sees(({ status }) => status === "Playing");
  const before = await tab.settled();
  if (before.position.endsWith(before.seat)) await tab.move();
  else native.playUpTo(moves.length + 1);
  const view = await native.sees((view) => view.moves.length === moves.length + 1);
  assert.equal(view.route, "PeerToPeer");
  await tab.settled(({ position }) => position === view.position);
  return view.position;
}
