import type { Control, Mirror } from "./contract";
import { element } from "./element";
import type { Events } from "./events";
import { adoptLanguage } from "./words";

const TAGS = {
  button: "button",
  radio: "button",
  switch: "button",
  heading: "h2",
  text: "p",
  image: "div",
} as const;

/** Enough that a screen reader never has a sentence taken away while it is saying it. */
const SPEECH_KEPT = 8;

/** Real elements laid over what the canvas draws, for screen readers, keyboards and tests. */
export class Overlay {
  private readonly game = element("game");
  private readonly layer = element("controls");
  private readonly speech = element("speech");
  private elements = new Map<string, HTMLElement>();
  private language = "";
  private lastSpoken = -1;
  private busy = true;
  /** Touches and keys that the game has yet to act on. */
  private unanswered = 0;

  constructor(events: Events) {
    const idOf = (target: EventTarget | null) => (target as HTMLElement | null)?.dataset?.id;
    this.layer.addEventListener("click", ({ target }) => {
      const id = idOf(target);
      if (id && target instanceof HTMLButtonElement) events.post({ type: "activate", text: id });
    });
    this.layer.addEventListener("focusin", ({ target }) => {
      events.post({ type: "focus", text: idOf(target) ?? "" });
    });
    this.layer.addEventListener("focusout", ({ relatedTarget }) => {
      if (!idOf(relatedTarget)) events.post({ type: "focus", text: "" });
    });
    // Without `overflow: clip`, focusing a control that is out of view scrolls the layer.
    this.layer.addEventListener("scroll", () => this.layer.scrollTo(0, 0));
    // A touch on the canvas, which cannot take the focus, would leave the ring where it was.
    element("canvas").addEventListener("pointerdown", () => this.focused()?.blur());
    for (const input of ["pointerup", "click", "keydown", "paste", "popstate"]) {
      addEventListener(input, () => this.awaitAnswer(), { capture: true });
    }
  }

  show(mirror: Mirror): void {
    if (mirror.language !== this.language) adoptLanguage((this.language = mirror.language));
    // The game's window library makes the canvas a stop for the Tab key.
    setAttribute(element("canvas"), "tabindex", undefined);
    this.layOut(mirror.controls);
    this.speak(mirror.speech);
    for (const name of ["screen", "position", "seat"] as const) {
      setAttribute(this.game, `data-${name}`, mirror[name]);
    }
    setAttribute(this.game, "data-turn-link", mirror.turnLink || undefined);
    this.busy = mirror.busy;
    this.showBusy();
  }

  /** Shows the game as busy until `work` is done. */
  async waitFor(work: Promise<unknown>): Promise<void> {
    this.unanswered += 1;
    this.showBusy();
    await work;
    this.unanswered -= 1;
    this.showBusy();
  }

  /** The game acts in its next frame. Until that is over, the position shown may be an old one. */
  private awaitAnswer(): void {
    void this.waitFor(
      new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  private showBusy(): void {
    const isCovered = ["loading", "failed"].includes(this.game.dataset.screen ?? "");
    setAttribute(this.game, "data-busy", String(this.busy || this.unanswered > 0 || isCovered));
  }

  private layOut(controls: Control[]): void {
    const focused = this.focused();
    const view = this.layer.getBoundingClientRect();
    const elements = new Map<string, HTMLElement>();
    for (const control of controls) {
      const tag = TAGS[control.role];
      const old = this.elements.get(control.id);
      const node = old?.localName === tag ? old : document.createElement(tag);
      describe(node, control, view);
      elements.set(control.id, node);
    }
    for (const [id, old] of this.elements) if (elements.get(id) !== old) old.remove();
    this.elements = elements;

    // Moving an element takes its focus, so the others are arranged around the one that has it.
    let next = this.layer.firstChild;
    for (const node of elements.values()) {
      if (node === next || node === focused) next = node.nextSibling;
      else this.layer.insertBefore(node, next);
    }

    if (focused && !focused.isConnected) {
      const top = this.layer.querySelector("h2") ?? this.layer.querySelector("button");
      top?.focus({ preventScroll: true });
    }
  }

  private speak(speech: Mirror["speech"]): void {
    for (const { serial, text } of speech) {
      if (serial <= this.lastSpoken) continue;
      this.lastSpoken = serial;
      this.speech.appendChild(document.createElement("p")).textContent = text;
    }
    while (this.speech.childElementCount > SPEECH_KEPT) this.speech.firstChild?.remove();
  }

  private focused(): HTMLElement | undefined {
    const active = document.activeElement;
    return active?.parentElement === this.layer ? (active as HTMLElement) : undefined;
  }
}

function describe(node: HTMLElement, control: Control, view: DOMRect): void {
  const { id, role, label, disabled, checked } = control;
  const [left, top, width, height] = control.rect;
  const isButton = TAGS[role] === "button";
  const isCheckable = role === "radio" || role === "switch";
  const isImage = role === "image";
  // Tab also stops at words that are out of view, so that the game can scroll to them.
  const isOutOfView = top < -1 || top + height > view.height + 1;

  setAttribute(node, "data-id", id);
  setAttribute(node, "role", isCheckable ? role : isImage ? "img" : undefined);
  setAttribute(node, "tabindex", isButton || isOutOfView ? "0" : "-1");
  setAttribute(node, "aria-checked", isCheckable ? String(checked) : undefined);
  setAttribute(node, "aria-disabled", isButton && disabled ? "true" : undefined);
  setAttribute(node, "aria-label", isImage ? label : undefined);
  const text = isImage ? "" : label;
  if (node.textContent !== text) node.textContent = text;
  Object.assign(node.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
}

/** Writes only what differs: screen readers announce an attribute that is set again. */
function setAttribute(target: HTMLElement, name: string, value: string | undefined): void {
  if (value === undefined) target.removeAttribute(name);
  else if (target.getAttribute(name) !== value) target.setAttribute(name, value);
}
