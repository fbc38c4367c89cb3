// node web/build/main.js MODULES OUT quick|full
// Writes the web app to OUT, with a Brotli and a gzip sibling beside each file that gains by it.

import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";

import { assemble, fingerprint, isPrecached } from "./site.js";

const [modules, out, effort] = process.argv.slice(2);
const quick = effort === "quick";

const PACKERS = {
  br: (content) =>
    brotliCompressSync(content, {
      params: {
        [constants.BROTLI_PARAM_QUALITY]: quick ? 2 : 11,
        [constants.BROTLI_PARAM_LGWIN]: 24,
        [constants.BROTLI_PARAM_SIZE_HINT]: content.length,
      },
    }),
  gz: (content) => gzipSync(content, { level: quick ? 1 : 9 }),
};

/** The siblings of `files`. Those of the last build are reused: the game's takes a minute. */
function compress(files, cache) {
  const siblings = new Map();
  const cached = new Map();
  for (const [name, content] of files) {
    if (name.endsWith(".png")) continue;
    for (const [ending, pack] of Object.entries(PACKERS)) {
      const key = `${fingerprint(content)}.${effort}.${ending}`;
      const packed = existsSync(join(cache, key)) ? readFileSync(join(cache, key)) : pack(content);
      cached.set(key, packed);
      siblings.set(`${name}.${ending}`, packed);
    }
  }
  replaceFolder(cache, cached);
  return siblings;
}

/** File by file and never half of one, since a server may be reading the folder. */
function replaceFolder(folder, files) {
  mkdirSync(folder, { recursive: true });
  const draft = join(folder, ".draft");
  for (const [name, content] of files) {
    writeFileSync(draft, content);
    renameSync(draft, join(folder, name));
  }
  for (const name of readdirSync(folder)) {
    if (!files.has(name)) rmSync(join(folder, name), { recursive: true });
  }
}

function report(files, siblings) {
  const row = (name, cells) =>
    name.padEnd(38) + cells.map((cell) => `${cell}`.padStart(11)).join("");
  const totals = [0, 0, 0];
  console.log(row("bytes", ["plain", "gzip", "Brotli"]));
  for (const [name, content] of files) {
    if (!isPrecached(name)) continue;
    const sizes = ["", ".gz", ".br"].map((end) => (siblings.get(name + end) ?? content).length);
    sizes.forEach((size, column) => (totals[column] += size));
    console.log(row(name, sizes));
  }
  console.log(row("the whole download", totals));
}

const files = assemble(resolve(modules));
const siblings = compress(files, join(modules, "compressed"));
replaceFolder(out, new Map([...siblings, ...files]));
if (!quick) report(files, siblings);
