// Puts the web app together in memory: the page, its scripts, the four modules and the icons.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import { fileURLToPath } from "node:url";

import { buildSync, transformSync } from "esbuild";

const WEB = fileURLToPath(new URL("..", import.meta.url));
const PAGE_ICONS = ["favicon-48", "icon-192"];
/** The browser fetches these when the app is installed, and keeps them itself. */
const INSTALL_ICONS = ["icon-512", "maskable-512", "apple-touch-180"];

/** The games whose networks the adviser's module lacks. */
const LATER_GAMES = ["togyzkumalak", "bestemshe"];

/** Files that not every player needs: each is fetched and kept only once it is asked for. */
const ON_DEMAND = LATER_GAMES.flatMap((game) => [`${game}.network`, `puzzles/${game}.tsv`]).concat(
  "fonts/arabic.ttf",
);

/** The other files that the game can start without, and asks the page for. */
const DEFERRED = ["sounds", "puzzles"]
  .flatMap((folder) => readdirSync(join(WEB, "../assets", folder)).map((it) => `${folder}/${it}`))
  .concat("licences.txt")
  .filter((path) => !ON_DEMAND.includes(path));

/** Only some hosts call for its files, and nothing does offline. */
const UNPACKER = "unpacker";

/** Served beside the app, at addresses that stay. */
const NOT_THE_APP = ["healthz", "privacy.html", "licences.txt"];

/** What the build's environment may name for rooms. Each becomes a `meta` element of the page. */
const SETTINGS = ["MANGALA_SERVER", "MANGALA_INTRODUCER", "MANGALA_STUN", "MANGALA_RELAY"];

/** What the page says in each language, English last, which stands in for what another lacks. */
const PAGE_WORDS = Object.fromEntries(
  readdirSync(join(WEB, "../assets/locales"))
    .sort((a, b) => Number(a === "en") - Number(b === "en"))
    .map((tag) => [tag, { ...pageWords("en"), ...pageWords(tag) }]),
);

/**
 * The app's files, as a map from name to content. `modules` is a folder with wasm-bindgen's
 * output in `game/`, `adviser/`, `files/` and `unpacker/`.
 */
export function assemble(modules) {
  const files = new Map();
  const blanks = {};
  const add = (name, content) => {
    const { name: stem, ext } = parse(name);
    blanks[name] = `${stem}.${fingerprint(content)}${ext}`;
    files.set(blanks[name], content);
    return blanks[name];
  };
  const wasm = (name) => readFileSync(join(modules, name, `${name}_bg.wasm`));
  const addIcon = (icon) =>
    add(`${icon}.png`, readFileSync(join(WEB, "../assets/icon", `${icon}.png`)));

  PAGE_ICONS.forEach(addIcon);
  const ADVISER_WASM = add("adviser.wasm", wasm("adviser"));
  const ADVISER_SCRIPT = add("adviser.js", bundle("workers/adviser.ts", modules, { ADVISER_WASM }));
  const FILES_WASM = add("files.wasm", wasm("files"));
  const FILES_SCRIPT = add("files.js", bundle("workers/files.ts", modules, { FILES_WASM }));
  const addCounted = (name, content) => ({ address: add(name, content), bytes: content.length });
  const GAME_WASM = addCounted("game.wasm", wasm("game"));
  const unpacking = { GAME_WASM, UNPACKER_WASM: add("unpacker.wasm", wasm("unpacker")) };
  const UNPACKER_SCRIPT = add("unpacker.js", bundle("workers/unpacker.ts", modules, unpacking));
  const DEFERRED_FILES = Object.fromEntries(
    [...DEFERRED, ...ON_DEMAND].map((path) => {
      const folder = path.endsWith(".network") ? "../crates/engine/data" : "../assets";
      const file = addCounted(path, readFileSync(join(WEB, folder, path)));
      return [path, { ...file, isOnDemand: ON_DEMAND.includes(path) }];
    }),
  );
  const pageScript = add(
    "page.js",
    bundle("page.ts", modules, {
      GAME_WASM,
      ADVISER_SCRIPT,
      ADVISER_WASM,
      FILES_SCRIPT,
      UNPACKER_SCRIPT,
      DEFERRED_FILES,
      PAGE_WORDS,
    }),
  );
  const digests = [...files]
    .filter(([name]) => !name.startsWith(`${UNPACKER}.`))
    .map(([name, content]) => [name, `sha256-${sha256(content, "base64")}`]);
  INSTALL_ICONS.forEach(addIcon);

  // Inside the page, so that the first response is enough to draw the loading screen.
  const css = transformSync(source("style.css"), { loader: "css" }).code;
  blanks.style = `<style>${css}</style>`;
  blanks.settings = SETTINGS.map(meta).join("");
  blanks.rescue = `<script>${bundle("rescue.ts", modules, { PAGE_SCRIPT: pageScript })}</script>`;
  blanks["no-script"] = Object.entries(PAGE_WORDS)
    .map(([tag, words]) => `<p lang="${tag}">${escape(words["no-script"])}</p>`)
    .join("");
  blanks.description = escape(
    Object.values(PAGE_WORDS)
      .map(({ preview }) => preview)
      .join(" · "),
  );
  // Most chats take only a whole address for the picture of a link.
  const site = (process.env.MANGALA_WEB_APP ?? "").replace(/[^/]$/, "$&/");
  blanks.preview = escape(site + blanks["icon-512.png"]);
  blanks.emblem = source("emblem.svg");
  for (const name of ["manifest.json", "index.html"]) files.set(name, fill(source(name), blanks));

  const version = fingerprint([...files.values()].map(fingerprint).join());
  const RELEASE = {
    version,
    pageScript,
    files: Object.fromEntries(digests),
    onDemand: ON_DEMAND.map((path) => blanks[path]),
  };
  files.set("privacy.html", privacyPage());
  files.set("licences.txt", Buffer.from(source("../assets/licences.txt")));
  // `mangala-server` answers this address itself, which is how the page tells the two apart.
  files.set("healthz", Buffer.from("static\n"));
  return files.set("sw.js", bundle("workers/offline.ts", modules, { RELEASE, ...unpacking }));
}

/** Whether a first visit downloads the file of this name, as the service worker keeps it. */
export function isPrecached(name) {
  const later = [UNPACKER, ...INSTALL_ICONS, ...ON_DEMAND.map((path) => parse(path).name)];
  return !NOT_THE_APP.includes(name) && !later.some((stem) => name.startsWith(`${stem}.`));
}

/** Sixteen hexadecimal digits that stand for `content`. */
export function fingerprint(content) {
  return sha256(content, "hex").slice(0, 16);
}

function sha256(content, encoding) {
  return createHash("sha256").update(content).digest(encoding);
}

function escape(text) {
  return text.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function meta(name) {
  return `<meta name="${name}" content="${escape(process.env[name] ?? "")}" />`;
}

/** The privacy policy in every language, at an address that a store's listing can give. */
function privacyPage() {
  const tags = Object.keys(PAGE_WORDS).sort();
  const titles = tags.map((tag) => escape(PAGE_WORDS[tag].privacy));
  const sections = tags.map((tag) => {
    const policy = escape(source(`../assets/locales/${tag}/privacy.txt`));
    const parts = policy.replace(/^(.+)\n(.+)$/gm, "<h2>$1</h2><p>$2</p>");
    return `<section id="${tag}" lang="${tag}">${parts}</section>`;
  });
  return fill(source("privacy.html"), {
    title: titles.join(" · "),
    links: tags.map((tag, at) => `<a href="#${tag}" lang="${tag}">${titles[at]}</a>`).join(" · "),
    sections: sections.join("<hr />"),
  });
}

function pageWords(tag) {
  return JSON.parse(source(`../assets/locales/${tag}/page.json`));
}

function source(name) {
  return readFileSync(join(WEB, name), "utf8");
}

/** A blank is `{{name}}`, alone or in an HTML comment. */
function fill(template, blanks) {
  const filled = template.replace(/(?:<!-- )?\{\{(.+?)\}\}(?: -->)?/g, (blank, name) => {
    if (!(name in blanks)) throw new Error(`nothing to put in ${blank}`);
    return blanks[name];
  });
  return Buffer.from(filled);
}

/** One classic script. `constants` are declared in src/built.d.ts. */
function bundle(entry, modules, constants) {
  const { outputFiles } = buildSync({
    entryPoints: [join(WEB, "src", entry)],
    alias: {
      "built:game": join(modules, "game/game.js"),
      "built:adviser": join(modules, "adviser/adviser.js"),
      "built:files": join(modules, "files/files.js"),
      "built:unpacker": join(modules, "unpacker/unpacker.js"),
    },
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    // Older than any browser that can run the game, so that those can at least be told so.
    target: "es2017",
    bundle: true,
    minify: true,
    write: false,
  });
  return Buffer.from(outputFiles[0].contents);
}
