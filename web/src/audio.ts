/** How long after the last sign of life the speaker is let go. */
const REST_AFTER_MS = 5000;

/**
 * Starts and stops the game's sound. Browsers keep it silent until a gesture, and the game's
 * mixer, once running, would pour silence into the speaker for as long as the page is open.
 */
export class Speaker {
  private readonly contexts: AudioContext[] = [];
  private touched = false;
  private busy = false;
  private rest?: number;

  /** Must be made before the game starts, to see the context that it creates. */
  constructor() {
    if (typeof AudioContext !== "function") return;
    window.AudioContext = new Proxy(AudioContext, {
      construct: (Context, [options]: [AudioContextOptions?]) => {
        const context = new Context(options);
        this.contexts.push(context);
        return context;
      },
    });
    // Browsers differ in which of these counts as a gesture.
    for (const gesture of ["pointerdown", "pointerup", "touchend", "click", "keydown"]) {
      const onGesture = () => {
        this.touched = true;
        this.wake();
      };
      addEventListener(gesture, onGesture, { capture: true, passive: true });
    }
    document.addEventListener("visibilitychange", () => this.wake());
  }

  /** The screen has changed, so a sound may follow; while `busy`, more are on their way. */
  expect(busy: boolean): void {
    this.busy = busy;
    this.wake();
  }

  private wake(): void {
    clearTimeout(this.rest);
    if (document.hidden) return this.turn("suspend");
    if (this.touched) this.turn("resume");
    if (!this.busy) this.rest = setTimeout(() => this.turn("suspend"), REST_AFTER_MS);
  }

  private turn(change: "suspend" | "resume"): void {
    for (const context of this.contexts) {
      context[change]().catch((error) => console.info("No sound:", error));
    }
  }
}
