import { takeAddress } from "./address";
import type { LoadingScreen } from "./loading-screen";
import type { Events } from "./events";

/**
 * Gives the browser's Back, which on Android is the phone's, to the game. Away from Home the page
 * stands on an entry of its own, so Back leads only to the entry beneath.
 */
export class BackButton {
  private isWanted = false;
  /** Set while a step through the history that the page itself began is under way. */
  private onArrival?: () => void;
  private navigation = Promise.resolve();

  constructor(events: Events, loadingScreen: LoadingScreen) {
    addEventListener("popstate", () => {
      const onArrival = this.onArrival;
      this.onArrival = undefined;
      if (loadingScreen.isFinal) this.isWanted = false;
      // A link that differs only by its fragment loads no page. It adds an entry, and ends up here.
      const isLink = location.hash !== "";
      if (isLink) events.post({ type: "link", text: takeAddress() });
      if (!isLink && !onArrival && this.isWanted && !isOnOwnEntry()) {
        const dialog = document.querySelector<HTMLDialogElement>("dialog[open]");
        if (dialog) dialog.close();
        else events.post({ type: "back" });
        // Chrome's Back skips past an entry that is added with no touch, but not one returned to.
        this.go(1);
      } else {
        void this.follow(this.isWanted);
      }
      onArrival?.();
    });
  }

  /** Says whether the game can go back. Resolves once the history has followed. */
  follow(canGoBack: boolean): Promise<void> {
    this.isWanted = canGoBack;
    if (!this.onArrival && canGoBack !== isOnOwnEntry()) {
      if (canGoBack) history.pushState({ ...history.state, isAway: true }, "");
      else this.go(-1);
    }
    return this.navigation;
  }

  private go(steps: number): void {
    this.navigation = new Promise((onArrival) => (this.onArrival = onArrival));
    history.go(steps);
  }
}

function isOnOwnEntry(): boolean {
  return (history.state as { isAway?: boolean } | null)?.isAway === true;
}
