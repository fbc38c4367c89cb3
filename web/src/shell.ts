import type { Adviser } from "./adviser";
import { Speaker } from "./audio";
import type { Mirror, Shell } from "./contract";
import type { Curtain } from "./curtain";
import { DeferredFiles } from "./deferred";
import { device } from "./device";
import type { Events } from "./events";
import { forwardKeys } from "./keys";
import { Overlay } from "./mirror";
import { services } from "./services";
import { sharing } from "./sharing";
import { openStorage } from "./storage";
import { textEntry } from "./text-entry";

/** Everything that the page does for the game. */
export async function makeShell(
  events: Events,
  curtain: Curtain,
  adviser: Adviser,
): Promise<Shell> {
  const overlay = new Overlay(events);
  const speaker = new Speaker();
  const deferred = new DeferredFiles(events);
  void curtain.opened.then(() => deferred.prepare());

  return {
    ...sharing(events),
    ...textEntry(events),
    ...device(events),
    ...services(),
    // Last, so that the others hear the browser's events from the start.
    ...(await openStorage(events)),

    listen(deliver) {
      events.listen(deliver);
      // Not sooner: a key pressed at the loading screen must not turn into a move.
      forwardKeys(events);
    },

    takeAddress() {
      const address = location.href;
      history.replaceState(history.state, "", location.origin + location.pathname);
      return address;
    },

    mirror(json) {
      if (curtain.final) return;
      const mirror = JSON.parse(json) as Mirror;
      speaker.isWanted = mirror.sound;
      curtain.open();
      overlay.show(mirror);
    },

    deferredFile: (path) => deferred.get(path),
    think: (question) => adviser.ask(question),
    play: (...clip) => speaker.play(...clip),
  };
}
