import { takeAddress } from "./address";
import type { Adviser } from "./adviser";
import { Speaker } from "./audio";
import { BackButton } from "./back";
import type { Mirror, Shell } from "./contract";
import type { LoadingScreen } from "./loading-screen";
import { DeferredFiles } from "./deferred";
import { device } from "./device";
import type { Events } from "./events";
import { forwardKeys } from "./keys";
import { Overlay } from "./mirror";
import { services } from "./services";
import { sharing } from "./sharing";
import { openStorage } from "./storage";
import { textEntry } from "./text-entry";
import { wakeLock } from "./wake-lock";

/** How long a game that can be played has the device to itself, to finish drawing. */
const FIRST_FRAMES_MS = 1500;

const networkOf = (game: string) => `${game}.network`;

/** Everything that the page does for the game. It calls `onSettled` once that has started. */
export async function makeShell(
  events: Events,
  loadingScreen: LoadingScreen,
  adviser: Adviser,
  onSettled: () => void,
): Promise<Shell> {
  const overlay = new Overlay(events);
  const back = new BackButton(events, loadingScreen);
  const speaker = new Speaker();
  const deferred = new DeferredFiles(events);
  let settling: number | undefined;
  const settle = () => {
    deferred.prepare();
    onSettled();
  };

  return {
    ...sharing(events),
    ...textEntry(events),
    ...device(events),
    ...services(),
    ...wakeLock(),
    // Last, so that the others hear the browser's events from the start.
    ...(await openStorage(events)),

    listen(deliver) {
      events.listen(deliver);
      // Not sooner: a key pressed at the loading screen must not turn into a move.
      forwardKeys(events);
    },

    takeAddress,
    mirror(json) {
      if (loadingScreen.isFinal) return;
      const mirror = JSON.parse(json) as Mirror;
      speaker.isWanted = mirror.sound;
      loadingScreen.hide();
      void overlay.waitFor(back.follow(mirror.canGoBack));
      overlay.show(mirror);
      if (!mirror.busy) settling ??= setTimeout(settle, FIRST_FRAMES_MS);
    },

    deferredFile: (path) => deferred.get(path),
    canThinkAbout: (game) =>
      !(networkOf(game) in DEFERRED_FILES) || !!deferred.get(networkOf(game)),
    think(text, game) {
      const file = networkOf(game) in DEFERRED_FILES ? deferred.get(networkOf(game)) : undefined;
      adviser.ask({ text, network: file && { game, file } });
    },
    play: (...clip) => speaker.play(...clip),
  };
}
