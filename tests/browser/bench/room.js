// Two browsers in a room: joining, waiting for a move, and coming back after the network has.

import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";

import { phone } from "../harness/browser.js";
import { roomServer } from "../harness/hosts.js";
import { agreed, createRoom, exchange, FIRST } from "../harness/rooms.js";
import { atRest, installGauges } from "./gauges.js";

const OUTAGE_MS = 15_000;
const DROP_EVERYTHING = `add table inet tunnel
  add chain inet tunnel in { type filter hook input priority 0; policy drop; }`;

async function seconds(wait) {
  const start = performance.now();
  await wait();
  return (performance.now() - start) / 1000;
}

/** The server forwards nothing, so every figure is WebRTC's. */
export async function inRoom(t) {
  const { address } = await roomServer(t, "--no-forwarding");
  const tabs = [];
  while (tabs.length < 2) {
    const device = await phone(t);
    await device.context.addInitScript(installGauges);
    tabs.push(await device.start(`${address}?vs=friend&variant=oware`));
  }
  const [host, guest] = tabs;
  await guest.clipboard((await createRoom(host)).link);
  await Promise.all(tabs.map((tab) => tab.keptOffline()));

  const joining = await seconds(async () => {
    await guest.page.keyboard.press("Control+v");
    await agreed(tabs, (position) => position === FIRST);
  });
  await exchange(tabs);
  const rest = await atRest(host);

  execFileSync("nft", [DROP_EVERYTHING]);
  await sleep(OUTAGE_MS);
  await Promise.all(tabs.map((tab) => tab.shows("status", /Reconnecting/)));
  execFileSync("nft", ["delete table inet tunnel"]);
  const returning = await seconds(() => agreed(tabs));
  await exchange(tabs);

  return {
    "joining to the first move, s": joining,
    ...rest,
    "back in play after the network returns, s": returning,
  };
}
