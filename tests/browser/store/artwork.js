// Google Play's icon and feature graphic, composed in the browser.

import { readFileSync, writeFileSync } from "node:fs";

import { phone } from "../harness/browser.js";

const read = (path) => readFileSync(new URL(path, import.meta.url));
const asset = (path) => read(`../../../assets/${path}`);
const dataUrl = (type, bytes) => `data:${type};base64,${bytes.toString("base64")}`;

async function blankPage(t, width, height) {
  const screen = { viewport: { width, height }, deviceScaleFactor: 1, isMobile: false };
  const { context } = await phone(t, screen);
  return context.newPage();
}

/** Writes the banner: the name and `tagline`, beside `board`, which is a PNG. */
export async function drawFeatureGraphic(t, path, board, tagline) {
  const page = await blankPage(t, 1024, 500);
  const blanks = {
    name: dataUrl("image/svg+xml", read("name.svg")),
    body: dataUrl("font/ttf", asset("fonts/body.ttf")),
    iznik: dataUrl("image/png", asset("art/iznik.png")),
    board: dataUrl("image/png", board),
    tagline,
  };
  const template = read("feature-graphic.html").toString();
  await page.setContent(template.replace(/%(\w+)%/g, (_, name) => blanks[name]));
  // A font that the browser refuses must fail here, and not be replaced in silence.
  await page.evaluate(async () => void (await document.fonts.load("1em Nunito")));
  await page.screenshot({ path });
}

/** Writes the icon. Play rounds the corners itself, and wants an alpha channel all the same. */
export async function drawIcon(t, path) {
  const page = await blankPage(t, 512, 512);
  const withAlpha = async (source) => {
    const image = Object.assign(new Image(), { src: source });
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: 512, height: 512 });
    canvas.getContext("2d").drawImage(image, 0, 0);
    return canvas.toDataURL().split(",")[1];
  };
  const icon = dataUrl("image/png", asset("icon/maskable-512.png"));
  writeFileSync(path, await page.evaluate(withAlpha, icon), "base64");
}
