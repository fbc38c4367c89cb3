// node run.mjs FOLDER NAME...
// Runs each module through its own glue, and writes what it did to NAME.txt.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { argv } from "node:process";

const [folder, ...names] = argv.slice(2);
for (const name of names) {
  const path = join(folder, name);
  const { run } = await import(
    `data:text/javascript;base64,${readFileSync(`${path}.js`, "base64")}`
  );
  writeFileSync(`${path}.txt`, run(readFileSync(`${path}_bg.wasm`)).join("\n"));
}
