// The service worker. It takes over only once it holds a whole release, and then at once: no
// page is reloaded. A page asks for files by names made from their content, so one that is
// already open goes on getting its own release, which is kept until no page can need it.

import { isBetterPacked } from "../packed";
import { orRefetched } from "../refetch";
import { unpackGame } from "./unpacking";

declare const self: ServiceWorkerGlobalScope;

const HOME = self.registration.scope;
const MANIFEST = `${HOME}manifest.json`;
const NAMED_BY_CONTENT = /\.[0-9a-f]{16}\.\w+$/;

// Caches belong to the origin, which may host the app at several paths.
const CACHE_PREFIX = `mangala ${HOME} `;
const CACHE = CACHE_PREFIX + RELEASE.version;

self.addEventListener("install", (event) => {
  event.waitUntil(keepRelease().then(() => self.skipWaiting(), giveRoomBack));
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = withoutQuery(request.url);
  if (request.method !== "GET" || !address.startsWith(HOME)) return;
  const answer = (kept: Promise<Response | undefined>) => {
    event.respondWith(kept.catch(() => undefined).then((found) => found ?? fetch(request)));
  };
  const name = address.slice(HOME.length);
  if (isPage(address)) answer(find(HOME, CACHE));
  else if (address === MANIFEST) answer(find(MANIFEST, CACHE));
  else if (RELEASE.onDemand.includes(name)) answer(keep(name));
  else if (NAMED_BY_CONTENT.test(address)) answer(find(address));
});

// Each page that starts sends the address of its script.
self.addEventListener("message", (event) => {
  if (event.data === HOME + RELEASE.pageScript) event.waitUntil(dropOtherReleases());
});

/** What an interrupted attempt did fetch stays, so that a poor connection still gets there. */
async function keepRelease(): Promise<void> {
  const cache = await caches.open(CACHE);
  const page = await download(HOME, { cache: "no-cache" });
  const html = await page.text();
  if (!html.includes(RELEASE.pageScript)) throw new Error("the page is from another release");

  const attempts = Object.keys(RELEASE.files).map(async (name) => {
    if (!RELEASE.onDemand.includes(name) || (await find(HOME + name))) await keep(name);
  });
  // None may still be writing when the room is given back.
  const results = await Promise.allSettled(attempts);
  const errors = results.flatMap((it): unknown[] => (it.status === "rejected" ? [it.reason] : []));
  if (errors.length > 0) throw errors.find(isLackOfRoom) ?? errors[0];
  await cache.put(MANIFEST, await download(MANIFEST, { cache: "no-cache" }));
  // Made anew, because a response that came through a redirect may not answer a navigation.
  await cache.put(HOME, new Response(html, { headers: page.headers }));
}

/** Half a release is of no use offline, and must not take the room that the saves need. */
async function giveRoomBack(error: unknown): Promise<never> {
  if (isLackOfRoom(error) && !(await find(HOME, CACHE))) {
    // File by file first: a cache that is deleted whole keeps its room while anything still refers to it.
    const cache = await caches.open(CACHE);
    await Promise.all((await cache.keys()).map((file) => cache.delete(file)));
    await caches.delete(CACHE);
  }
  throw error;
}

function isLackOfRoom(error: unknown): boolean {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}

/** One of this release's files, which its cache holds from then on. */
async function keep(name: string): Promise<Response> {
  const address = HOME + name;
  const whole = (cache: RequestCache) =>
    download(address, { integrity: RELEASE.files[name], cache });
  const file = (await find(address)) ?? (await unpacked(name)) ?? (await orRefetched(whole));
  await (await caches.open(CACHE)).put(address, file.clone());
  return file;
}

/** The game, if it is better fetched packed, and then unpacks to what it should. */
async function unpacked(name: string): Promise<Response | undefined> {
  try {
    if (name !== GAME_WASM.address || !(await isBetterPacked())) return undefined;
    const pieces: BlobPart[] = [];
    await unpackGame((piece) => pieces.push(piece));
    const game = new Blob(pieces, { type: "application/wasm" });
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await game.arrayBuffer()));
    const isWhole = RELEASE.files[name] === `sha256-${btoa(String.fromCharCode(...digest))}`;
    return isWhole ? new Response(game) : undefined;
  } catch (error) {
    console.info("The game is fetched as it is:", error);
    return undefined;
  }
}

async function download(address: string, options: RequestInit): Promise<Response> {
  const response = await fetch(address, options);
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return response;
}

function find(address: string, cacheName?: string): Promise<Response | undefined> {
  return caches.match(address, { cacheName, ignoreVary: true });
}

async function dropOtherReleases(): Promise<void> {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(CACHE_PREFIX) && name !== CACHE,
  );
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  const alone = windows.filter(({ url }) => isPage(withoutQuery(url))).length === 1;
  const { installing, waiting } = self.registration;
  if (alone && !installing && !waiting)
    await Promise.all(others.map((name) => caches.delete(name)));
}

function isPage(address: string): boolean {
  return address === HOME || address === `${HOME}index.html`;
}

function withoutQuery(address: string): string {
  return address.replace(/[?#].*/, "");
}
