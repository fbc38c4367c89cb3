// The page's side of workers/offline.ts.

const UPDATE_EVERY_MS = 60 * 60 * 1000;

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
