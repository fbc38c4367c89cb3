// sandbox.sh node tests/browser/store/main.js PLAY_FOLDER APPLE_FOLDER
// Makes the pictures of the stores' listings in each language, laid out as fastlane reads them.

import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";

import { scoped } from "../harness/scoped.js";
import { drawFeatureGraphic, drawIcon } from "./artwork.js";
import { photographBoard, photographScreens } from "./photographs.js";

const LANGUAGES = [
  { game: "tr", play: "tr-TR", apple: "tr" },
  { game: "en", play: "en-US", apple: "en-US" },
];

const screen = (width, height, deviceScaleFactor) => ({
  viewport: { width, height },
  deviceScaleFactor,
});
const ANDROID = screen(360, 640, 3);
const APPLE = { iphone: screen(440, 956, 3), ipad: screen(1376, 1032, 2) };

const [playFolder, appleFolder] = process.argv.slice(2);
const board = await scoped(photographBoard);

for (const language of LANGUAGES) {
  const listing = join(playFolder, language.play);
  const images = join(listing, "images");
  const description = readFileSync(join(listing, "full_description.txt"), "utf8");
  const [firstSentence] = description.match(/^[^.]+\./);
  await scoped(drawFeatureGraphic, join(images, "featureGraphic.png"), board, firstSentence);
  await scoped(drawIcon, join(images, "icon.png"));

  const phone = join(images, "phoneScreenshots");
  rmSync(phone, { recursive: true, force: true });
  await scoped(photographScreens, language.game, ANDROID, (name) => join(phone, name));
  console.log(images);
}

for (const language of LANGUAGES) {
  const folder = join(appleFolder, language.apple);
  for (const [device, screen] of Object.entries(APPLE)) {
    const place = (name) => join(folder, `${device}-${name}`);
    await scoped(photographScreens, language.game, screen, place);
  }
  console.log(folder);
}
