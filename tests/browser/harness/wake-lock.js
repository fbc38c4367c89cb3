// A browser with no screen grants no lock on it, so this stands in for the Screen Wake Lock API.

import { until } from "./tab.js";

/** For a context's `addInitScript`. */
export function pretendWakeLock() {
  window.locks = [];
  navigator.wakeLock.request = async () => {
    const lock = { released: false, release: async () => void (lock.released = true) };
    await new Promise((granted) => setTimeout(granted, 50));
    window.locks.push(lock);
    return lock;
  };
}

/** Waits until the page has been granted `granted` locks in all, and holds `held` of them. */
export function holdsLocks(tab, held, granted) {
  const count = () => [window.locks.filter((lock) => !lock.released).length, window.locks.length];
  let found;
  return until(
    async () => String((found = await tab.page.evaluate(count))) === String([held, granted]),
    () => `the page holds ${found[0]} of ${found[1]} locks`,
  );
}
