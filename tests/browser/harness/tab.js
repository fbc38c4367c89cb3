// One tab of the game, driven as a player would: it reads the mirror and touches the canvas.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import axe from "axe-core";

export class Tab {
  /** Generous, since a start compiles the game and its shaders on a shared processor. */
  static PATIENCE_MS = Number(process.env.MANGALA_TEST_PATIENCE_MS ?? 120_000);

  /** Uncaught exceptions and `console.error`s, across reloads. */
  errors = [];

  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
  }

  /** The `data-` attributes of `#game`: screen, position, seat and busy. */
  state() {
    return this.page.evaluate(() => ({ ...document.getElementById("game")?.dataset }));
  }

  /** The state, once the game waits for the player and `wanted` holds of it. */
  settled(wanted = () => true) {
    let state;
    const look = async () => {
      // A reload takes the page away from under the question.
      state = await this.state().catch((error) => {
        if (this.page.isClosed()) throw error;
        return {};
      });
      assert.notEqual(state.screen, "failed", `the game failed: ${this.errors.join("\n")}`);
      return state.busy === "false" && wanted(state) && state;
    };
    return until(look, () => `the game stayed at ${JSON.stringify(state)}, not ${wanted}`);
  }

  /** The mirror's element for a control. */
  control(id) {
    return this.page.locator(`[data-id="${id}"]`);
  }

  /** Where a control lies, once it is there. */
  box(id) {
    return this.control(id).boundingBox();
  }

  /** Touches the screen at the middle of a control. */
  async tap(id) {
    const { x, y, width, height } = await this.box(id);
    const middle = [x + width / 2, y + height / 2];
    const under = await this.page.evaluate((at) => document.elementFromPoint(...at)?.id, middle);
    assert.equal(under, "canvas", `a touch on ${id} does not reach the canvas`);
    await this.touch(...middle);
  }

  touch(x, y) {
    return this.page.touchscreen.tap(x, y);
  }

  /** Taps each control in turn, and waits for the game after each. Returns the last state. */
  async press(...ids) {
    let state = await this.settled();
    for (const id of ids) {
      await this.enabled(id);
      await this.tap(id);
      state = await this.settled();
    }
    return state;
  }

  /** Presses each control in turn with nothing but the Tab key and Enter. */
  async enter(...ids) {
    let state;
    for (const id of ids) {
      await this.enabled(id);
      const stops = await this.page.locator('#controls > [tabindex="0"]').count();
      const focused = () => this.page.evaluate(() => document.activeElement.dataset.id);
      for (let tabs = 0; (await focused()) !== id; tabs++) {
        assert.ok(tabs <= stops + 1, `the Tab key does not reach ${id}`);
        await this.page.keyboard.press("Tab");
      }
      await this.page.keyboard.press("Enter");
      state = await this.settled();
    }
    return state;
  }

  /** Presses a control that opens the picker, and picks `file`. */
  async pick(id, file) {
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.enter(id)]);
    await picker.setFiles(file);
  }

  /** Presses a control, and returns the text that it gives to the share sheet. */
  async sharedBy(id) {
    await this.page.evaluate(() => {
      window.shared = undefined;
      navigator.share = async ({ text }) => (window.shared = text);
    });
    await this.enter(id);
    return (await this.page.waitForFunction(() => window.shared)).jsonValue();
  }

  /** Waits until a control is on screen and can be used. */
  enabled(id) {
    return this.page.waitForSelector(`[data-id="${id}"]:not([aria-disabled])`);
  }

  /** The words of a control, once they match `pattern`. */
  shows(id, pattern = /./) {
    return matching(this.control(id), pattern);
  }

  /** The sentence that matches `pattern`, once a screen reader has been given one. */
  says(pattern) {
    return matching(this.page.getByRole("log").locator("p"), pattern);
  }

  /** The letter of the first pit that can be played. */
  async playablePit() {
    const first = () =>
      document.querySelector('button[data-id^="pit-"]:not([aria-disabled])')?.dataset.id;
    return (await until(() => this.page.evaluate(first))).slice(-1);
  }

  /** Plays a pit, or else the first playable one, and waits for any reply. Returns the state. */
  async move(pit) {
    const before = await this.settled();
    await this.tap(`pit-${pit ?? (await this.playablePit())}`);
    return this.settled(({ position }) => position !== before.position);
  }

  /** From Home, chooses the fast sowing speed: every frame of a sowing is drawn in software. */
  sowFast() {
    return this.press("settings", "speed-fast", "back");
  }

  /** What is on the clipboard, once `text`, if there is any, has been put there. */
  async clipboard(text) {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    if (text) await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Pastes `text` with the keypad's button. */
  async paste(text) {
    await this.clipboard(text);
    await this.press("paste");
  }

  /** Reloads, and returns the state that the game comes back in. */
  async reload() {
    await this.page.reload({ waitUntil: "commit" });
    return this.settled();
  }

  /** What the page says in place of the game, once it has given up. */
  async failure() {
    await this.page.waitForSelector('#game[data-screen="failed"]');
    return this.page.getByRole("alert").innerText();
  }

  /** Waits until the service worker holds the whole app. */
  keptOffline() {
    const active = () => navigator.serviceWorker.controller?.state === "activated";
    return until(
      () => this.page.evaluate(active),
      () => "no service worker took over",
    );
  }

  /** Waits until the service worker has given up keeping the app that is at the root of `host`. */
  notKeptOffline(host) {
    // It begins by fetching the page again.
    const registration = () => navigator.serviceWorker.getRegistration().then(Boolean);
    return until(
      async () =>
        host.asked.filter((path) => path === "/").length > 1 &&
        !(await this.page.evaluate(registration)),
      () => "the service worker did not give up",
    );
  }

  /** Has the browser look for an update. Returns how it ended: `activated` or `redundant`. */
  update() {
    return this.page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting ?? registration.active;
      while (!["activated", "redundant"].includes(worker.state)) {
        await new Promise((resolve) => worker.addEventListener("statechange", resolve));
      }
      return worker.state;
    });
  }

  /** Takes the canvas's WebGL context away, as a phone short of memory does. */
  async loseContext() {
    await this.page.locator("#canvas").evaluate((canvas) => {
      const loser = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
      setTimeout(() => loser.loseContext());
    });
  }

  /** The red, green and blue that the screen shows at a point. */
  async colour(x, y) {
    const png = await this.page.screenshot({ clip: { x, y, width: 2, height: 2 } });
    return this.pixel(png, 0, 0);
  }

  /** The red, green and blue at a point of a PNG file, as the browser decodes it. */
  pixel(png, x, y) {
    const read = async ([base64, x, y]) => {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const context = new OffscreenCanvas(1, 1).getContext("2d");
      context.drawImage(await createImageBitmap(new Blob([bytes])), -x, -y);
      return [...context.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
    };
    return this.page.evaluate(read, [png.toString("base64"), Math.round(x), Math.round(y)]);
  }

  /** Waits until a store is the colour of walnut, and so the board has been drawn. */
  async seesWalnut() {
    const { x, y, width, height } = await this.box("store-S");
    let colour;
    const look = async () => {
      const [red, green, blue] = (colour = await this.colour(x + width / 2, y + height / 2));
      return red > green + 10 && green > blue + 10;
    };
    await until(look, () => `the store is drawn in ${colour}`);
  }

  /** What axe-core has against the page. */
  async violations() {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() => window.axe.run());
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`);
  }

  /** Puts a DevTools command to the browser. */
  async devtools(method, parameters) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    return this.session.send(method, parameters);
  }
}

function matching(elements, pattern) {
  let texts;
  return until(
    async () => (texts = await elements.allTextContents()).findLast((text) => pattern.test(text)),
    () => `${elements} has ${JSON.stringify(texts)}, not ${pattern}`,
  );
}

/** The first truthy result of `look`. If none comes, fails with what `complain` returns. */
export async function until(look, complain = () => `never true: ${look}`) {
  const deadline = Date.now() + Tab.PATIENCE_MS;
  while (Date.now() < deadline) {
    const found = await look();
    if (found) return found;
    await sleep(50);
  }
  assert.fail(complain());
}
