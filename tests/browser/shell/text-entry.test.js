import assert from "node:assert/strict";
import { test } from "node:test";

import { call, heard, startStandIn } from "../harness/stand-in.js";

const PROMPT = { title: "<b>Ad</b>", accept: "Kaydet", cancel: "Vazgeç", text: "Işıl" };

async function ask(tab, isMultiline) {
  await tab.page.locator("dialog").waitFor({ state: "detached" });
  await call(tab, "askForText", JSON.stringify({ ...PROMPT, isMultiline }));
}

test("what is typed reaches the game only as text, and only when it is accepted", async (t) => {
  const tab = await startStandIn(t, { permissions: ["clipboard-read", "clipboard-write"] });
  const { keyboard, touchscreen } = tab.page;
  const button = (name) => tab.page.getByRole("button", { name });

  await ask(tab, false);
  await keyboard.press("Escape");
  await ask(tab, false);
  await button("Vazgeç").tap();

  await ask(tab, false);
  await call(tab, "askForText", JSON.stringify({ ...PROMPT, text: "a second tap" }));
  assert.equal(await tab.page.getByRole("textbox", { name: "<b>Ad</b>" }).inputValue(), "Işıl");
  await keyboard.type(" 7B");
  await keyboard.press("Backspace");
  await keyboard.press("Enter");

  await ask(tab, true);
  await keyboard.press("Enter");
  await tab.page.evaluate(() => navigator.clipboard.writeText("Γιώργος"));
  await keyboard.press("ControlOrMeta+V");
  await touchscreen.tap(195, 800);
  await button("Kaydet").tap();

  assert.deepEqual(await heard(tab, "typed", 2), ["Işıl 7", "Işıl\nΓιώργος"]);
  const types = await tab.page.evaluate(() => window.heard.map(({ type }) => type));
  assert.ok(!types.includes("key") && !types.includes("pasted"), types.join());
});
