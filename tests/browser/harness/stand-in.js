// The real page around a game that does nothing, so that a test can play the game's part.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { assemble } from "../../../web/build/site.js";
import { phone } from "./browser.js";
import { staticHost } from "./hosts.js";
import { scratchFolder } from "./scratch.js";
import { until } from "./tab.js";

const GAME = `
export default async function ({ module_or_path }) {
  const [name] = WebAssembly.Module.customSections(module_or_path, "n");
  window.release = new TextDecoder().decode(name).trim();
  window.heard = [];
  window.show = (mirror) => mangalaShell.mirror(JSON.stringify({
    language: "en", sound: true, screen: "home", position: "", seat: "", busy: false, canGoBack: window.canGoBack ?? false, controls: [], speech: [],
    ...mirror,
  }));
  mangalaShell.listen((event) => heard.push(event));
  show({});
}`;

const ADVISER = `
let release;
export default async function ({ module_or_path }) {
  const module = await WebAssembly.compileStreaming(fetch(module_or_path));
  release = new TextDecoder().decode(WebAssembly.Module.customSections(module, "n")[0]).trim();
}
export function supplyNetwork() {}
export function answer(question) {
  while (question === "endless");
  return question + " in " + release;
}`;

const FILES = `
export default async function () {}
export const textOf = (bytes) => new TextDecoder().decode(bytes);`;

/** The stand-in is too small to be fetched packed. */
const UNPACKER = `
export default async function () {}
export class Unpacker {}`;

/** The app's files. The modules are empty but for a section that holds `release`. */
export function standIn(release = "one") {
  const modules = scratchFolder();
  const section = Buffer.from(`\x01n${release.padEnd(98)}`);
  const wasm = Buffer.concat([
    Buffer.from("\0asm\x01\0\0\0"),
    Buffer.of(0, section.length),
    section,
  ]);
  const glues = { game: GAME, adviser: ADVISER, files: FILES, unpacker: UNPACKER };
  for (const [name, glue] of Object.entries(glues)) {
    mkdirSync(join(modules, name));
    writeFileSync(join(modules, name, `${name}.js`), glue);
    writeFileSync(join(modules, name, `${name}_bg.wasm`), wasm);
  }
  return assemble(modules);
}

/** The full name in `files` of, say, `game.wasm`. */
export function hashed(files, name) {
  return [...files.keys()].find((full) => full.replace(/\.[0-9a-f]{16}\./, ".") === name);
}

/** A tab in which the stand-in has started. */
export async function startStandIn(t, options) {
  const host = await staticHost(t, standIn());
  return (await phone(t, options)).start(host.address);
}

/** Mirrors a screen. Each control is given as its id, or as the fields that matter. */
export function show(tab, controls, rest = {}) {
  const complete = (control, row) => ({
    role: "button",
    label: control.id,
    disabled: false,
    checked: false,
    rect: [20, 20 + 60 * row, 200, 48],
    ...control,
  });
  controls = controls.map((id) => (typeof id === "string" ? { id } : id)).map(complete);
  return tab.page.evaluate((mirror) => window.show(mirror), { controls, ...rest });
}

/** The texts of the events of one type that the game has had, once there are `count`. */
export function heard(tab, type, count = 1) {
  return until(
    async () => {
      const events = (await tab.page.evaluate(() => window.heard)).filter((e) => e.type === type);
      return events.length >= count && events.map(({ text }) => text);
    },
    () => `the game did not hear ${type} ${count} times`,
  );
}

/** Calls one of the shell's functions, as the game would. */
export function call(tab, name, ...values) {
  return tab.page.evaluate(([name, values]) => mangalaShell[name](...values), [name, values]);
}
