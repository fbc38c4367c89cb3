// What serves the app to the browser, on loopback or inside the sandbox.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { createInterface } from "node:readline";

const TYPES = {
  "": "text/plain",
  ".br": "application/octet-stream",
  ".gz": "application/gzip",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".network": "application/octet-stream",
  ".png": "image/png",
  ".tsv": "text/tab-separated-values",
  ".ttf": "font/ttf",
  ".txt": "text/plain",
  ".wav": "audio/wav",
  ".wasm": "application/wasm",
};

const SIBLINGS = { br: ".br", gzip: ".gz" };

const WEB = process.env.MANGALA_TEST_WEB ?? "dist/web";
const SERVER = process.env.MANGALA_TEST_SERVER ?? "mangala-server";

/** The built web app, as a map from name to content. */
export function builtApp(folder = WEB) {
  const names = readdirSync(folder).filter((name) => extname(name) in TYPES);
  return new Map(names.map((name) => [name, readFileSync(join(folder, name))]));
}

/** `mangala-server` with the built web app, until `stop` or the end of test `t`. */
export async function roomServer(t, ...flags) {
  const server = spawn(SERVER, ["--listen", "127.0.0.1:0", "--web", WEB, ...flags]);
  let log = "";
  server.stderr.on("data", (text) => (log += text));
  await once(server, "spawn");
  const ended = once(server, "close");
  const stop = () => (server.kill("SIGKILL"), ended);
  t.after(stop);

  for await (const origin of createInterface(server.stdout)) {
    const metric = async (name) => {
      const metrics = await (await fetch(`${origin}/metrics`)).text();
      return Number(metrics.match(new RegExp(`^mangala_${name} (\\d+)$`, "m"))[1]);
    };
    return { address: `${origin}/`, stop, metric };
  }
  await ended;
  throw new Error(`the server did not start: ${log}`);
}

/**
 * A plain static host of `files` under `path`, until `stop` or the end of test `t`. It lets
 * nothing be cached, so whatever works offline is the service worker's doing. A test may replace
 * `files`; a content that is a function is given the response to write. Once it is given
 * an `encoding`, it sends each file's sibling of that kind. `sent` has each answer's size.
 */
export async function staticHost(t, files, path = "/", ip = "127.0.0.1") {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, host.address);
    host.asked.push(pathname);
    const name = pathname.startsWith(path) && (pathname.slice(path.length) || "index.html");
    const content = host.files.get(name);
    response.setHeader("Cache-Control", "no-store");
    if (!content) return response.writeHead(404).end();
    response.setHeader("Content-Type", TYPES[extname(name)]);
    if (typeof content === "function") return content(response);
    const sibling = host.files.get(name + SIBLINGS[host.encoding]);
    if (sibling) response.setHeader("Content-Encoding", host.encoding);
    const body = sibling ?? content;
    if (request.method === "GET") host.sent.push({ name, bytes: body.length });
    response.end(body);
  });
  await once(server.listen(0, ip), "listening");
  const host = {
    files,
    encoding: undefined,
    asked: [],
    sent: [],
    address: `http://${ip}:${server.address().port}${path}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  t.after(host.stop);
  return host;
}
