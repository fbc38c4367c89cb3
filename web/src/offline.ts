// The page's side of workers/offline.ts.

const UPDATE_EVERY_MS = 60 * 60 * 1000;

/** A file that a first visit fetches passes the worker by, so it is asked for again once that runs. */
export function keepOnceControlled(address: string): void {
  if (!("serviceWorker" in navigator) || navigator.serviceWorker.controller) return;
  const keep = () => void fetch(address).catch((error) => console.info("Not kept:", error));
  navigator.serviceWorker.addEventListener("controllerchange", keep, { once: true });
}

/** Has the app kept for offline use, and kept up to date. `script` identifies this release. */
export async function keepOffline(script: string): Promise<void> {
  // Plain HTTP, as on a school's own network, has no service workers.
  if (!("serviceWorker" in navigator)) return;
  const registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
  registration.active?.postMessage(script);

  // Browsers look for an update when a page loads, but an installed app may stay open for weeks.
  let checked = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Date.now() - checked < UPDATE_EVERY_MS) return;
    checked = Date.now();
    registration.update().catch((error) => console.info("No update:", error));
  });
}
