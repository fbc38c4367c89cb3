import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const LOCALES = new URL("../../../assets/locales/", import.meta.url);

function phrases(tag) {
  return Object.keys(JSON.parse(readFileSync(new URL(`${tag}/page.json`, LOCALES)))).sort();
}

test("every language has all of the page's phrases", () => {
  for (const tag of readdirSync(LOCALES)) assert.deepEqual(phrases(tag), phrases("en"), tag);
});
