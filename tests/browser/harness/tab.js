// One tab of the game, driven as a player would: it reads the mirror and touches the canvas.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import axe from "axe-core";

export class Tab {
  /** Generous, since a start compiles the game and its shaders on a shared processor. */
  static PATIENCE_MS = 120_000;

  /** Uncaught exceptions and `console.error`s, across reloads. */
  errors = [];

  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
  }

  /** The `data-` attributes of `#game`: screen, position, seat and busy. */
  state() {
    return this.page.locator("#game").evaluate((game) => ({ ...game.dataset }));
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

  /** Touches the screen at the middle of a control. */
  async tap(id) {
    const { x, y, width, height } = await this.control(id).boundingBox();
    const middle = [x + width / 2, y + height / 2];
    const under = await this.page.evaluate((at) => document.elementFromPoint(...at)?.id, middle);
    assert.equal(under, "canvas", `a touch on ${id} does not reach the canvas`);
    await this.page.touchscreen.tap(...middle);
  }

  /** Plays a pit, or else the first playable one, and waits for any reply. Returns the state. */
  async move(pit) {
    const before = await this.settled();
    const playable = this.page.locator('button[data-id^="pit-"]:not([aria-disabled])').first();
    await this.tap(pit ? `pit-${pit}` : await playable.getAttribute("data-id"));
    return this.settled(({ position }) => position !== before.position);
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
