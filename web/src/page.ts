// The page's script: checks the browser, fetches the game and starts it.

import startGame from "built:game";

import { Adviser } from "./adviser";
import { fitCanvas, largestTexture, reloadOnLostContext } from "./canvas";
import { Curtain } from "./curtain";
import { compileGame } from "./download";
import { Events } from "./events";
import { keepFramesWhileHidden } from "./frames";
import { keepOffline } from "./offline";
import { makeShell } from "./shell";

/**
 * A module with one type, `(func (param externref))`. Nothing that the game or the page needs
 * came to browsers later than that did, but for `BroadcastChannel` in Safari.
 */
const NEWEST_NEED = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0);

async function start(): Promise<void> {
  const curtain = new Curtain();
  if (typeof WebAssembly !== "object") return curtain.fail("no-wasm");
  if (!WebAssembly.validate(NEWEST_NEED) || typeof BroadcastChannel !== "function") {
    return curtain.fail("too-old");
  }
  const texture = largestTexture();
  if (texture === undefined) return curtain.fail("no-webgl");
  fitCanvas(texture);
  reloadOnLostContext(curtain);
  keepFramesWhileHidden();

  const events = new Events();
  const adviser = new Adviser(events);
  // No sooner, so that nothing fetches the game twice, or competes with it for line or processor.
  const shell = makeShell(events, curtain, adviser, () => {
    adviser.prepare();
    keepOffline(script).catch((error) => console.warn("Not available offline:", error));
  });

  let game: WebAssembly.Module;
  try {
    game = await compileGame((share) => curtain.progress(share));
  } catch (error) {
    return curtain.fail(error instanceof WebAssembly.CompileError ? "no-wasm" : "no-file", error);
  }

  Object.assign(window, { mangalaShell: await shell });
  watchForCrash(curtain);
  try {
    await startGame({ module_or_path: game });
  } catch (error) {
    curtain.fail("crashed", error);
  }
}

/** Errors from elsewhere, such as a browser extension, leave the game running. */
function watchForCrash(curtain: Curtain): void {
  const isTrap = (error: unknown) => error instanceof WebAssembly.RuntimeError;
  addEventListener("error", ({ error, filename }) => {
    if (isTrap(error) || filename === script) curtain.fail("crashed");
  });
  addEventListener("unhandledrejection", ({ reason }) => {
    if (isTrap(reason)) curtain.fail("crashed");
  });
}

const script = (document.currentScript as HTMLScriptElement).src;
void start();
