// The page's script: checks the browser, fetches the game and starts it.

import startGame from "built:game";

import { Adviser } from "./adviser";
import { fitCanvas, largestTexture, reloadOnLostContext } from "./canvas";
import { LoadingScreen } from "./loading-screen";
import { compileGame } from "./download";
import { Events } from "./events";
import { keepFramesWhileHidden } from "./frames";
import { keepOffline } from "./offline";
import { makeShell } from "./shell";

/**
 * A module with one type, `(func (param externref))`. Nothing that the game or the page needs
 * came to browsers later than that did, but for `BroadcastChannel` in Safari.
 */
const EXTERNREF_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0);

async function start(): Promise<void> {
  const loadingScreen = new LoadingScreen();
  if (typeof WebAssembly !== "object") return loadingScreen.fail("no-wasm");
  if (!WebAssembly.validate(EXTERNREF_MODULE) || typeof BroadcastChannel !== "function") {
    return loadingScreen.fail("too-old");
  }
  const texture = largestTexture();
  if (texture === undefined) return loadingScreen.fail("no-webgl");
  fitCanvas(texture);
  reloadOnLostContext(loadingScreen);
  keepFramesWhileHidden();

  const events = new Events();
  const adviser = new Adviser(events);
  // No sooner, so that nothing fetches the game twice, or competes with it for line or processor.
  const shell = makeShell(events, loadingScreen, adviser, () => {
    adviser.prepare();
    keepOffline(script).catch((error) => console.warn("Not available offline:", error));
  });

  let game: WebAssembly.Module;
  try {
    game = await compileGame((share) => loadingScreen.progress(share));
  } catch (error) {
    return loadingScreen.fail(
      error instanceof WebAssembly.CompileError ? "no-wasm" : "no-file",
      error,
    );
  }

  Object.assign(window, { mangalaShell: await shell });
  watchForCrash(loadingScreen);
  try {
    await startGame({ module_or_path: game });
  } catch (error) {
    loadingScreen.fail("crashed", error);
  }
}

/** Errors from elsewhere, such as a browser extension, leave the game running. */
function watchForCrash(loadingScreen: LoadingScreen): void {
  const isTrap = (error: unknown) => error instanceof WebAssembly.RuntimeError;
  addEventListener("error", ({ error, filename }) => {
    if (isTrap(error) || filename === script) loadingScreen.fail("crashed");
  });
  addEventListener("unhandledrejection", ({ reason }) => {
    if (isTrap(reason)) loadingScreen.fail("crashed");
  });
}

const script = (document.currentScript as HTMLScriptElement).src;
void start();
