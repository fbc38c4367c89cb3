import type { Events } from "./events";

const REPEATING = /^(Backspace|ArrowLeft|ArrowRight)$/;
const SINGLE = /^([0-9]|Escape)$/;

/** Passes the game's keys on, and leaves the browser's own shortcuts alone. */
export function forwardKeys(events: Events): void {
  addEventListener("keydown", (event) => {
    const { key, repeat } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // A key that is held a little too long must not play a second move.
    if (key === "Enter" && repeat) event.preventDefault();
    if (REPEATING.test(key) || (SINGLE.test(key) && !repeat)) {
      event.preventDefault();
      events.post({ type: "key", text: key });
    }
  });
}
