import type { Shell, Surroundings } from "./contract";
import { element } from "./element";
import type { Events } from "./events";

/** Chromium's `beforeinstallprompt` event, which is in no standard. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** Only Apple's browsers have `standalone`: false in a tab, true once on the home screen. */
const apple = navigator as Navigator & { standalone?: boolean };

/** What the shell knows of the device, and what it can ask of it. */
export function device(events: Events) {
  const changed = () => events.post({ type: "surroundings" });
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  let offer: InstallOffer | undefined;
  const setOffer = (latest?: InstallOffer) => {
    offer = latest;
    changed();
  };

  reducedMotion.addEventListener("change", changed);
  addEventListener("languagechange", changed);
  // A phone turned from one side to the other keeps its size, but its notch has moved.
  for (const type of ["resize", "orientationchange"]) addEventListener(type, changed);
  new ResizeObserver(changed).observe(element("safe-area"), { box: "border-box" });
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    setOffer(event as InstallOffer);
  });
  addEventListener("appinstalled", () => setOffer());
  document.addEventListener("visibilitychange", () => {
    events.post({ type: document.hidden ? "hidden" : "shown" });
  });

  return {
    surroundings: () => ({
      insets: insets(),
      languages: [...navigator.languages],
      reducedMotion: reducedMotion.matches,
      install: offer ? "prompt" : installsByHand() ? "by-hand" : "no",
      evicts: navigator.vendor.startsWith("Apple") && !isInstalled(),
    }),

    canvasWidth: () => element("canvas").clientWidth,
    canvasHeight: () => element("canvas").clientHeight,

    install() {
      offer?.prompt().catch((error) => events.fail(error));
      // An offer serves once. The browser makes another if the player declines.
      setOffer();
    },

    vibrate(milliseconds) {
      // Before the first touch Chromium refuses, and logs each refusal as an error.
      if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(milliseconds);
    },
  } satisfies Partial<Shell>;
}

function insets(): Surroundings["insets"] {
  const style = getComputedStyle(element("safe-area"));
  const side = (name: string) => parseFloat(style.getPropertyValue(`padding-${name}`)) || 0;
  return [side("top"), side("right"), side("bottom"), side("left")];
}

function isInstalled(): boolean {
  return matchMedia("(display-mode: standalone)").matches || apple.standalone === true;
}

function installsByHand(): boolean {
  return apple.standalone === false && navigator.maxTouchPoints > 0;
}
