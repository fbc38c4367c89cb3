/** How long after the last sound or touch the speaker is let go. */
const SUSPEND_AFTER_MS = 4000;

/**
 * Plays the game's sounds. Browsers keep a page silent until a gesture, and a context, once
 * running, pours silence into the speaker until it is suspended.
 */
export class Speaker {
  /** With sounds off, no gesture opens the speaker. */
  isWanted = false;

  private context?: AudioContext;
  private readonly sounds = new Map<string, Promise<AudioBuffer>>();
  private suspendTimer?: number;

  constructor() {
    if (typeof AudioContext !== "function") return;
    const onGesture = () => {
      if (this.isWanted) this.resume((this.context ??= new AudioContext()));
    };
    // Browsers differ in which of these counts as a gesture.
    for (const gesture of ["pointerup", "touchend", "click", "keydown"]) {
      addEventListener(gesture, onGesture, { capture: true, passive: true });
    }
  }

  play(name: string, wav: Uint8Array, speed: number, volume: number): void {
    const { context } = this;
    if (!context) return;
    this.resume(context);
    // The bytes lie in the game's own memory, and decoding takes away the buffer that it is given.
    const sound = this.sounds.get(name) ?? context.decodeAudioData(wav.slice().buffer);
    this.sounds.set(name, sound);
    const start = (buffer: AudioBuffer) => {
      const source = new AudioBufferSourceNode(context, { buffer, playbackRate: speed });
      source.connect(new GainNode(context, { gain: volume })).connect(context.destination);
      source.start();
    };
    sound.then(start).catch(logFailure);
  }

  private resume(context: AudioContext): void {
    context.resume().catch(logFailure);
    clearTimeout(this.suspendTimer);
    this.suspendTimer = setTimeout(
      () => void context.suspend().catch(logFailure),
      SUSPEND_AFTER_MS,
    );
  }
}

function logFailure(cause: unknown): void {
  console.info("No sound:", cause);
}
