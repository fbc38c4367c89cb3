// Crashes WebKitGTK 2.50 on x86-64, at its default settings, with nothing of the game's.
// `xtask/bindgen/src/narrow` says why, and avoids it. That step can go once the WebKit of the
// distributions in use survives this. With Debian's `wabt` and `libjavascriptcoregtk-4.0-bin`:
//
//   wat2wasm calls.wat -o /tmp/calls.wasm
//   jsc run.js -- /tmp/calls.wasm wide      # crashes in most runs
//   jsc run.js -- /tmp/calls.wasm narrow    # six arguments a call: survives

/* global arguments, readFile */

const STARTS = 10_000;
const END = 3000;

const [file, name] = arguments;
const bytes = readFile(file, "binary");
for (let start = 1; start <= STARTS; start++) {
  // A new module begins in the interpreter, and is compiled in the background while it runs.
  const count = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports[name](END);
  if (count !== END) throw new Error(`start ${start} counted to ${count}, not ${END}`);
}
print(`${STARTS} starts counted to ${END}`);
