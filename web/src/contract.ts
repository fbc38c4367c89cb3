// What the page and the game say to each other. The game's side is src/platform/web.

/** The page's services. The game finds them at `globalThis.mangalaShell`. */
export interface Shell {
  /** Called once. Events from before the call are delivered to it. */
  listen(deliver: (event: ShellEvent) => void): void;

  /** These five throw where storage is full or forbidden. */
  storageRead(key: string): string | undefined;
  storageWrite(key: string, text: string): void;
  /** A write that is taken back if the disk refuses it, and is not tried again. */
  storageOffer(key: string, text: string): void;
  storageRemove(key: string): void;
  storageKeys(): string[];
  /** Whether writes are still on their way to the disk. A `stored` event says when none is. */
  storageIsWriting(): boolean;
  /** Whether the disk has refused some of them. They are tried again with the next. */
  storageIsRefusing(): boolean;
  /** Whether the browser has promised not to delete the saves by itself. */
  storageIsPersistent(): boolean;
  /** A note that survives a reload of this tab alone; empty when there is none. Never throws. */
  tabNote(): string;
  setTabNote(note: string): void;

  /** The page's whole address. Its query and fragment are then taken out of the address bar. */
  takeAddress(): string;
  surroundings(): Surroundings;
  /** A setting for rooms, such as `MANGALA_INTRODUCER`; empty where it is not set. */
  setting(name: string): string;
  /** In CSS pixels. */
  canvasWidth(): number;
  canvasHeight(): number;

  /** Shows a `Mirror`, given as JSON. The first call also takes the loading screen away. */
  mirror(json: string): void;

  /** A file of assets that is not in the module. Until it has come, a `fetched` event follows. */
  deferredFile(path: string): Uint8Array | undefined;

  /** Whether a game's network is here. If not it is fetched, and a `fetched` event follows. */
  canThinkAbout(game: string): boolean;

  /**
   * Puts a question to the worker, which sends an `answer`. One still unanswered is dropped.
   * `game` names the game that it is about, or is empty.
   */
  think(question: string, game: string): void;

  /** Plays a WAV file, which is always the same for a `name`. Silent until the first gesture. */
  play(name: string, wav: Uint8Array, speed: number, volume: number): void;

  copy(text: string): void;
  paste(): void;
  /** Copies instead where there is no share sheet. */
  share(text: string): void;
  /** Downloads it instead where there is no share sheet for files. */
  sharePicture(name: string, png: Uint8Array<ArrayBuffer>): void;
  exportFile(name: string, text: string): void;
  /** Opens the browser's print dialog for a whole page of HTML. */
  print(page: string): void;
  importFile(limit: number): void;
  /** Opens a dialog for a `TextPrompt`, given as JSON. Accepting it sends `typed`. */
  askForText(prompt: string): void;
  vibrate(milliseconds: number): void;
  keepScreenOn(isWanted: boolean): void;
  /** Shows the browser's own install prompt. */
  install(): void;
}

export interface Surroundings {
  /** Top, right, bottom and left, in CSS pixels. */
  insets: [number, number, number, number];
  languages: string[];
  reducedMotion: boolean;
  /** `by-hand` is iOS, where the game has to say how. */
  install: "no" | "prompt" | "by-hand";
  /** Whether the browser deletes the saves of a site that has not been used for a week. */
  evicts: boolean;
}

export interface TextPrompt {
  title: string;
  /** The labels of the two buttons. */
  accept: string;
  cancel: string;
  /** What the field holds at first. */
  text: string;
  isMultiline: boolean;
}

export type ShellEvent =
  /** A mirrored control was pressed from the keyboard or a screen reader. */
  | { type: "activate"; text: string }
  /** The keyboard's focus moved to the control with this id; empty when it left them all. */
  | { type: "focus"; text: string }
  /** A digit, `Backspace`, `Escape`, `ArrowLeft` or `ArrowRight`, wherever the focus is. */
  | { type: "key"; text: string }
  /** The browser's or the phone's Back, while the mirror says `canGoBack`. */
  | { type: "back" }
  /** This tab was sent to an address that differs from its own only by a fragment. */
  | { type: "link"; text: string }
  | { type: "answer"; text: string }
  | { type: "stored" }
  /** Another tab has changed what is stored under this key. */
  | { type: "changed"; text: string }
  | { type: "fetched" }
  | { type: "copied" }
  /** After `paste()`, or when the player pastes into the page. */
  | { type: "pasted"; text: string }
  | { type: "typed"; text: string }
  | { type: "file"; text: string }
  /** The picked file has no text. This is the name of the `FileError`. */
  | { type: "bad-file"; text: string }
  | { type: "failed"; text: string }
  | { type: "surroundings" }
  | { type: "hidden" }
  | { type: "shown" };

/** What is on the canvas, for screen readers, keyboards and tests. */
export interface Mirror {
  /** The name of a folder in assets/locales. */
  language: string;
  /** Whether sounds are on. If not, the speaker is never opened. */
  sound: boolean;
  /** These four become `data-` attributes of `#game`. */
  screen: string;
  position: string;
  seat: "S" | "N" | "both" | "";
  busy: boolean;
  /** Becomes `data-turn-link`. Empty unless a finished turn waits for its answer. */
  turnLink: string;
  /** Whether Back is the game's. If not, it leaves the page. */
  canGoBack: boolean;
  /** In reading order. */
  controls: Control[];
  /** The latest things to say aloud. Each is said once: `serial` only grows. */
  speech: { serial: number; text: string }[];
}

export interface Control {
  /** Unique on a screen; becomes `data-id`. */
  id: string;
  role: "button" | "radio" | "switch" | "heading" | "text" | "image";
  label: string;
  /** A disabled control keeps its focus and still reports `activate`, so the game can say why. */
  disabled: boolean;
  checked: boolean;
  /** Left, top, width and height on the canvas, in CSS pixels. It may be scrolled out of view. */
  rect: [number, number, number, number];
}
