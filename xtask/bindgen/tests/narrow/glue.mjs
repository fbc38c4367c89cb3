// Stands in for wasm-bindgen's glue, and notes all that a module does to the world outside it.

let wasm, trace, throws;

const entries = () => Object.keys(wasm).filter((name) => name.startsWith("entry"));

function enter(name, number) {
  try {
    trace.push(`${name} gave ${wasm[name](number, `reference${number}`)}`);
  } catch (error) {
    throws++;
    trace.push(`${name} threw ${error.message}`);
  }
}

/** An import that now and then calls back into the module, or throws through it. */
function host(name) {
  return (...values) => {
    const step = trace.push(`${name} took ${values}`);
    if (step % 5 === 0) enter(entries()[step % 3], step);
    if (step % 23 === 0) throw new Error("an exception");
    return step;
  };
}

function __wbg_get_imports() {
  const names = ["import0", "import1", "import2"];
  return { host: Object.fromEntries(names.map((name) => [name, host(name)])) };
}

export function run(bytes) {
  const instance = new WebAssembly.Instance(new WebAssembly.Module(bytes), __wbg_get_imports());
  wasm = instance.exports;
  trace = [];
  // So that a local which has moved to memory is not zero by luck.
  new Uint8Array(wasm.memory.buffer).fill(0x55);
  const top = wasm.stack.value;
  for (let round = 0; round < 30; round++) {
    throws = 0;
    wasm.fuel.value = 100;
    enter(entries()[round % 3], round);
    trace.push(`hash ${wasm.hash.value}`);
    // An exception leaks the frames that it passes through, Rust's own as well.
    if (throws === 0) trace.push(`stack ${wasm.stack.value}`);
    wasm.stack.value = top;
  }
  return trace;
}
