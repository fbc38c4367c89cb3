import type { ShellEvent } from "./contract";

/** The way from the page into the game. */
export class Events {
  private waiting: ShellEvent[] = [];
  private deliver?: (event: ShellEvent) => void;

  listen(deliver: (event: ShellEvent) => void): void {
    this.deliver = deliver;
    this.flushSoon();
  }

  post(event: ShellEvent): void {
    this.waiting.push(event);
    this.flushSoon();
  }

  fail(reason: unknown): void {
    this.post({ type: "failed", text: reason instanceof Error ? reason.message : String(reason) });
  }

  /** Never at once: the game may be in the middle of the very call that caused the event. */
  private flushSoon(): void {
    queueMicrotask(() => {
      if (this.deliver) for (const event of this.waiting.splice(0)) this.deliver(event);
    });
  }
}
