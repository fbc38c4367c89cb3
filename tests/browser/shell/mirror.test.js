import assert from "node:assert/strict";
import { test } from "node:test";

import { heard, show, startStandIn } from "../harness/stand-in.js";

const focused = (tab) => tab.page.evaluate(() => document.activeElement.dataset.id);

test("each control has its role, name and place, and axe-core finds nothing", async (t) => {
  const tab = await startStandIn(t);
  const controls = [
    { id: "title", role: "heading", label: "Ayarlar" },
    { id: "pit-A", label: "Kuyu 1", disabled: true, rect: [30.5, 400, 90, 70] },
    { id: "kalah", role: "radio", label: "Kalah", checked: true },
    { id: "sound", role: "switch", label: "Ses" },
    { id: "qr", role: "image", label: "Karekod" },
    { id: "name", role: "text", label: "<b>Ayşe</b> & Can" },
  ];
  await show(tab, controls, {
    language: "tr",
    screen: "play",
    position: "p",
    seat: "N",
    busy: true,
  });

  assert.deepEqual(await tab.state(), { screen: "play", position: "p", seat: "N", busy: "true" });
  assert.equal(await tab.page.getAttribute("html", "lang"), "tr");
  assert.deepEqual((await tab.page.locator("#controls").ariaSnapshot()).split("\n"), [
    '- heading "Ayarlar" [level=2]',
    '- button "Kuyu 1" [disabled]',
    '- radio "Kalah" [checked]',
    '- switch "Ses"',
    '- img "Karekod"',
    "- paragraph: <b>Ayşe</b> & Can",
  ]);
  assert.deepEqual(await tab.control("pit-A").boundingBox(), {
    x: 30.5,
    y: 400,
    width: 90,
    height: 70,
  });
  assert.deepEqual(await tab.violations(), []);
});

test("a touch goes to the canvas alone; the keyboard activates, even what is disabled", async (t) => {
  const tab = await startStandIn(t);
  await show(tab, ["undo", { id: "hint", disabled: true }]);
  await tab.tap("undo");
  for (const key of ["Tab", "Enter", "Tab", "Space"]) await tab.page.keyboard.press(key);
  assert.deepEqual(await heard(tab, "activate", 2), ["undo", "hint"]);
  const ring = await tab.control("hint").evaluate((hint) => getComputedStyle(hint).outline);
  assert.match(ring, /solid 3px/);
  await tab.tap("undo");
  assert.deepEqual(await heard(tab, "focus", 3), ["undo", "hint", ""]);
});

test("the focus survives any reordering, and goes to the top of a new screen", async (t) => {
  const tab = await startStandIn(t);
  await show(tab, [..."abcd"]);
  await tab.control("c").focus();
  for (const order of ["cabd", "dbac", "xcy", "ycx", "abcd"]) {
    await show(tab, [...order]);
    assert.equal(await tab.page.locator("#controls").textContent(), order);
    assert.equal(await focused(tab), "c");
  }
  assert.deepEqual(await heard(tab, "focus"), ["c"]);
  await show(tab, ["back", { id: "title", role: "heading" }]);
  assert.equal(await focused(tab), "title");
});

test("Tab reaches words that are out of view, and the mirror stays over the canvas", async (t) => {
  const tab = await startStandIn(t);
  const below = { id: "below", role: "text", rect: [20, 2000, 200, 48] };
  await show(tab, ["back", { id: "seen", role: "text" }, below]);
  for (const key of ["Tab", "Tab"]) await tab.page.keyboard.press(key);
  assert.equal(await focused(tab), "below");
  assert.equal((await tab.control("back").boundingBox()).y, 20);
});

test("each sentence is said once", async (t) => {
  const tab = await startStandIn(t);
  const [first, second, third] = ["Your turn", "You took 6", "Your turn"].map((text, serial) => ({
    serial,
    text,
  }));
  for (const speech of [[first], [first, second], [second], [second, third]]) {
    await show(tab, [], { speech });
  }
  const said = await tab.page.getByRole("log").locator("p").allTextContents();
  assert.deepEqual(said, ["Your turn", "You took 6", "Your turn"]);
});

test("the game's keys are passed on, but not a shortcut or a digit held down", async (t) => {
  const tab = await startStandIn(t);
  const { keyboard } = tab.page;
  for (const key of ["Control+1", "a", "Escape", "ArrowLeft", "0"]) await keyboard.press(key);
  for (const key of ["4", "4", "Backspace", "Backspace"]) await keyboard.down(key);
  assert.deepEqual(await heard(tab, "key", 6), [
    "Escape",
    "ArrowLeft",
    "0",
    "4",
    "Backspace",
    "Backspace",
  ]);
});
