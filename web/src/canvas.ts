// Keeping the canvas alive: its size, its gestures and its WebGL context.

import type { LoadingScreen } from "./loading-screen";
import { element } from "./element";

/** Phones crash on a canvas with more device pixels than this along a side. */
const LARGEST_SIDE = 4096;

/** More losses than this within a minute, and reloading is evidently no cure. */
const MOST_LOSSES = 2;

/** The side of the largest texture, or nothing where there is no WebGL 2. */
export function largestTexture(): number | undefined {
  // The game asks for the same, and is given this context, which is slow to make twice.
  const context = element<HTMLCanvasElement>("canvas").getContext("webgl2", { antialias: false });
  return context?.getParameter(context.MAX_TEXTURE_SIZE) as number | undefined;
}

/** Keeps the canvas within what the device can draw, and the browser's gestures off it. */
export function fitCanvas(largestTexture: number): void {
  const { style } = element("game");
  const limit = () => {
    // One pixel is left for rounding, when the canvas does not start on a device pixel.
    const side = (Math.min(LARGEST_SIDE, largestTexture) - 1) / devicePixelRatio;
    style.maxWidth = style.maxHeight = `${Math.floor(side)}px`;
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener("change", limit, { once: true });
  };
  limit();

  // The game's window library divides this size by `devicePixelRatio`, but a browser that emulates
  // a phone scales only the ratio. Without it, the library measures as it does in Safari.
  if (typeof ResizeObserverEntry === "function") {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }

  // Safari pinches, and shows its magnifier after a double tap, whatever `touch-action` says.
  for (const gesture of ["contextmenu", "gesturestart", "touchend"]) {
    element("canvas").addEventListener(gesture, (event) => {
      if (event.cancelable) event.preventDefault();
    });
  }
}

/** The renderer cannot outlive its context, but every move is saved, so a reload resumes. */
export function reloadOnLostContext(loadingScreen: LoadingScreen): void {
  element("canvas").addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    if (countLoss() > MOST_LOSSES) return loadingScreen.fail("no-graphics");
    loadingScreen.showUntilReload();
    // A phone takes the context from a page in the background, and would only take it again.
    if (!document.hidden) location.reload();
    else document.addEventListener("visibilitychange", () => location.reload(), { once: true });
  });
}

/** The history entry keeps the count across reloads, even where storage is forbidden. */
function countLoss(): number {
  const now = Date.now();
  const earlier = (history.state as { losses?: number[] } | null)?.losses ?? [];
  const losses = [...earlier.filter((time) => now - time < 60_000), now];
  history.replaceState({ ...history.state, losses }, "");
  return losses.length;
}
