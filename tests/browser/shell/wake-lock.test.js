import { test } from "node:test";

import { call, startStandIn } from "../harness/stand-in.js";
import { holdsLocks, pretendWakeLock } from "../harness/wake-lock.js";

test("the screen is held, taken again when the page returns, and let go", async (t) => {
  const tab = await startStandIn(t);
  await tab.page.evaluate(pretendWakeLock);
  await call(tab, "keepScreenOn", true);
  await holdsLocks(tab, 1, 1);

  await tab.page.evaluate(() => {
    window.locks[0].released = true;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await holdsLocks(tab, 1, 2);
  await call(tab, "keepScreenOn", false);
  await holdsLocks(tab, 0, 2);
});

test("a lock that is granted after the need has passed is let go", async (t) => {
  const tab = await startStandIn(t);
  await tab.page.evaluate(pretendWakeLock);
  await tab.page.evaluate(async () => {
    mangalaShell.keepScreenOn(true);
    await new Promise((later) => setTimeout(later));
    mangalaShell.keepScreenOn(false);
  });
  await holdsLocks(tab, 0, 1);
});
