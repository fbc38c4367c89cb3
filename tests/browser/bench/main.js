// sandbox.sh node tests/browser/bench/main.js BARE
// What the web app costs, beside the bare Bevy app whose module and glue are in the folder BARE.
// MANGALA_BENCH_BASELINE may name the folder of an earlier build, which is measured too.

import { cpus, loadavg } from "node:os";

import { scoped } from "../harness/scoped.js";
import { CALLS } from "../harness/when.js";
import { alone, bareApp, gameApp } from "./alone.js";
import { drawing, longBoard, longBoardDrawing, startAndSowing, tournament } from "./main-thread.js";
import { inRoom } from "./room.js";

const ROUNDS = Number(process.env.MANGALA_BENCH_ROUNDS ?? 5);

/** A figure's median over the rounds, and its range. */
function spread(rounds, name) {
  const values = rounds.map((round) => round[name]).sort((a, b) => a - b);
  const [least, median, most] = [0, values.length >> 1, -1].map((at) => values.at(at).toFixed(2));
  return least === most ? median : `${median} (${least}–${most})`;
}

function print(columns) {
  const row = (name, cells) => name.padEnd(44) + cells.map((cell) => cell.padStart(26)).join("");
  const rounds = Object.values(columns);
  console.log(`\n${row("median (range)", Object.keys(columns))}`);
  for (const name of Object.keys(rounds[0][0])) {
    const cells = rounds.map((column) => (name in column[0] ? spread(column, name) : ""));
    console.log(row(name, cells));
  }
}

if (CALLS.skip) throw new Error(`this benchmark ${CALLS.skip}`);
const bare = bareApp(process.argv[2]);
const games = { Mangala: gameApp() };
const { MANGALA_BENCH_BASELINE } = process.env;
if (MANGALA_BENCH_BASELINE) games.baseline = gameApp(MANGALA_BENCH_BASELINE);

const columns = {};
const room = [];
for (let round = 1; round <= ROUNDS; round++) {
  console.error(`Round ${round} of ${ROUNDS}`);
  for (const [name, app] of Object.entries(games)) {
    (columns[name] ??= []).push({
      ...(await scoped(alone, app)),
      ...(await scoped(startAndSowing, app)),
      ...(name === "baseline" ? {} : await scoped(longBoard, app)),
      ...(await scoped(drawing, app)),
      ...(name === "baseline" ? {} : await scoped(longBoardDrawing, app)),
      ...(await scoped(tournament, app, 25)),
      ...(await scoped(tournament, app, 1000)),
    });
  }
  (columns["bare Bevy"] ??= []).push(await scoped(alone, bare));
  room.push(await scoped(inRoom));
}
print(columns);
print({ "two browsers in a room": room });
console.log(`\n${cpus().length} × ${cpus()[0].model}; load average ${loadavg()[1].toFixed(1)}`);
