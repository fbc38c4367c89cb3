import type { Events } from "./events";
import type { Question } from "./question";
import { refetch } from "./refetch";

/** A dropped search gets this long to end by itself, which saves the worker's tables. */
const GRACE_MS = 300;
const LONGEST_PAUSE_MS = 10_000;

/** The page's side of workers/adviser.ts. Only the latest question is ever answered. */
export class Adviser {
  private worker?: Worker;
  private state: "starting" | "idle" | "thinking" | "dropped" = "starting";
  private question?: Question;
  private failures = 0;
  private restartTimer?: number;
  /** After a failure, the worker's files are fetched anew: either may have been cut short. */
  private refetching?: Promise<void>;

  constructor(private readonly events: Events) {}

  /** Has a worker ready before the first question. */
  prepare(): void {
    if (!this.worker) this.start();
  }

  /** Starts a fresh worker. A question waits for it; nothing else does. */
  private start(): void {
    clearTimeout(this.restartTimer);
    this.worker?.terminate();
    this.state = "starting";
    const worker = (this.worker = new Worker(ADVISER_SCRIPT));
    worker.onmessage = ({ data }: MessageEvent<string | null>) => {
      if (worker === this.worker) this.receive(data);
    };
    worker.onerror = (event) => {
      // Left alone it would go on to the window, like a crash of the game.
      event.preventDefault();
      if (worker === this.worker) this.recover(event.message || "the worker could not be loaded");
    };
  }

  ask(question: Question): void {
    this.question = question;
    if (!this.worker) {
      this.start();
    } else if (this.state === "idle") {
      this.send();
    } else if (this.state === "thinking") {
      // A search cannot be interrupted from outside, except by ending its worker.
      this.state = "dropped";
      this.restartTimer = setTimeout(() => this.start(), GRACE_MS);
    }
  }

  private receive(answer: string | null): void {
    clearTimeout(this.restartTimer);
    if (this.state === "thinking" && answer !== null) {
      this.question = undefined;
      this.failures = 0;
      this.events.post({ type: "answer", text: answer });
    }
    this.state = "idle";
    this.send();
  }

  private send(): void {
    if (this.question === undefined) return;
    this.state = "thinking";
    this.worker?.postMessage(this.question);
  }

  /** The game cannot go on without its answer, so the question is put again until it has one. */
  private recover(reason: string): void {
    console.error(reason);
    clearTimeout(this.restartTimer);
    this.worker?.terminate();
    this.worker = undefined;
    this.refetching ??= Promise.all([ADVISER_SCRIPT, ADVISER_WASM].map(refetch)).then(() => {
      this.refetching = undefined;
    });
    if (this.question === undefined) return;
    this.failures += 1;
    if (this.failures === 2) this.events.fail(reason);
    const pause = Math.min(250 * 2 ** this.failures, LONGEST_PAUSE_MS);
    this.restartTimer = setTimeout(() => this.start(), pause);
  }
}
