// WebKitGTK, which shares Safari's engine. Playwright drives only a build of its own, so this one
// goes through Selenium.

import { spawn } from "node:child_process";
import { once } from "node:events";

import { By, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

import { display } from "./display.js";
import { scratchFolder } from "./scratch.js";
import { Tab, until } from "./tab.js";

/** A tab with what playing needs: it reads the state, clicks, reloads and sees colours. */
class WebKitTab extends Tab {
  constructor(driver) {
    super({
      on() {},
      isClosed: () => false,
      evaluate: (code, value) => driver.executeScript(code, value),
      reload: () => driver.navigate().refresh(),
    });
    this.driver = driver;
  }

  /** WebDriver reports no errors, so the page collects them from the first question on. */
  async state() {
    const errors = await this.driver.executeScript(() => {
      if (!window.errors) {
        window.errors = [];
        console.error = (...words) => window.errors.push(words.join(" "));
        addEventListener("error", ({ message }) => console.error(message));
        addEventListener("unhandledrejection", ({ reason }) => console.error(reason));
      }
      return window.errors.splice(0);
    });
    this.errors.push(...errors);
    return super.state();
  }

  async box(id) {
    // The driver's own `getRect` refuses an element that lets touches through.
    const measure = (element) => element.getBoundingClientRect().toJSON();
    return this.driver.executeScript(measure, await this.find(`[data-id="${id}"]`));
  }

  enabled(id) {
    return this.find(`[data-id="${id}"]:not([aria-disabled])`);
  }

  touch(x, y) {
    const point = { x: Math.round(x), y: Math.round(y), duration: 0 };
    return this.driver.actions().move(point).press().release().perform();
  }

  async colour(x, y) {
    return this.pixel(Buffer.from(await this.driver.takeScreenshot(), "base64"), x, y);
  }

  find(selector) {
    return until(
      async () => (await this.driver.findElements(By.css(selector)))[0],
      () => `the page has no ${selector}`,
    );
  }
}

/** WebKit with empty storage and one tab, until the end of test `t`. */
export async function webkit(t) {
  const { env, stop } = await display();
  const port = await findFreePort("127.0.0.1");
  const server = spawn("WebKitWebDriver", [`--port=${port}`], {
    env: { ...env, HOME: scratchFolder() },
    stdio: "ignore",
  });
  await once(server, "spawn");
  const ended = once(server, "exit");
  const address = `http://127.0.0.1:${port}`;
  await waitForServer(address, Tab.PATIENCE_MS);
  const driver = WebDriver.createSession(new Executor(new HttpClient(address)), {});
  t.after(() => driver.quit().finally(() => (server.kill(), ended.then(stop))));
  await driver.manage().window().setRect({ width: 450, height: 760 });

  return {
    /** The tab at `address`, once the game is waiting for the player. */
    async start(address) {
      await driver.get(address);
      const tab = new WebKitTab(driver);
      await tab.settled();
      return tab;
    },
  };
}
