import type { Curtain } from "./curtain";
import type { Events } from "./events";

/**
 * Gives the browser's Back, which on Android is the phone's, to the game. Away from Home the page
 * stands on an entry of its own, so Back leads only to the entry beneath.
 */
export class BackButton {
  private isWanted = false;
  /** Set while a step through the history that the page itself began is under way. */
  private arrive?: () => void;
  private trip = Promise.resolve();

  constructor(events: Events, curtain: Curtain) {
    addEventListener("popstate", () => {
      const arrive = this.arrive;
      this.arrive = undefined;
      if (curtain.final) this.isWanted = false;
      if (!arrive && this.isWanted && !isOnOwnEntry()) {
        const dialog = document.querySelector<HTMLDialogElement>("dialog[open]");
        if (dialog) dialog.close();
        else events.post({ type: "back" });
        // Chrome's Back skips past an entry that is added with no touch, but not one returned to.
        this.travel(1);
      } else {
        void this.follow(this.isWanted);
      }
      arrive?.();
    });
  }

  /** Says whether the game can go back. Resolves once the history has followed. */
  follow(canGoBack: boolean): Promise<void> {
    this.isWanted = canGoBack;
    if (!this.arrive && canGoBack !== isOnOwnEntry()) {
      if (canGoBack) history.pushState({ ...history.state, isAway: true }, "");
      else this.travel(-1);
    }
    return this.trip;
  }

  private travel(steps: number): void {
    this.trip = new Promise((arrive) => (this.arrive = arrive));
    history.go(steps);
  }
}

function isOnOwnEntry(): boolean {
  return (history.state as { isAway?: boolean } | null)?.isAway === true;
}
