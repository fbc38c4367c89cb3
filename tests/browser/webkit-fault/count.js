// jsc count.js -- MODULE FUNCTION END BYSTANDER
// Has a function count to END again and again, while WebKit compiles in the background.

/* global arguments, readFile */

const SECONDS = 10;

const [file, name, end, other] = arguments;
const [bytes, bystander] = [file, other].map((path) => readFile(path, "binary"));
const start = (bytes) => new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;

for (const deadline = Date.now() + SECONDS * 1000; Date.now() < deadline;) {
  // A new module begins in the interpreter, and moves up through the compilers as it runs.
  const count = start(bytes)[name];
  for (let round = 0; round < Math.max(1, 3000 / end); round++) {
    // Each of these is compiled, and so sends a signal.
    start(bystander).narrow(200);
    const counted = count(end);
    if (counted !== Number(end)) throw new Error(`counted to ${counted}, not ${end}`);
  }
}
