import type { Shell } from "./contract";

/** The shell's hold on the screen. A browser without the Screen Wake Lock API lets it lock. */
export function wakeLock() {
  let isWanted = false;
  let lock: WakeLockSentinel | undefined;
  let queue = Promise.resolve();

  const apply = async () => {
    if (!isWanted) await lock?.release();
    else if (!document.hidden && lock?.released !== false) {
      lock = await navigator.wakeLock?.request("screen");
    }
  };
  // One at a time, or a lock that is still being granted would never be released.
  const update = () => {
    queue = queue.then(apply).catch((error) => console.info("The screen may lock:", error));
  };

  // A hidden page loses its lock, and Safari grants one only after a touch.
  document.addEventListener("visibilitychange", update);
  addEventListener("pointerup", update);

  return {
    keepScreenOn(wanted) {
      isWanted = wanted;
      update();
    },
  } satisfies Partial<Shell>;
}
