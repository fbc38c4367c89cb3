// The game's own lessons, puzzles and words, so that a test knows what to expect.

import { readdirSync, readFileSync } from "node:fs";

const read = (path) => readFileSync(new URL(`../../../assets/${path}`, import.meta.url), "utf8");

/** One of Mangala's lessons, with its `tasks`. */
export function lesson(id) {
  return JSON.parse(read("lessons/mangala.json")).find((lesson) => lesson.id === id);
}

/** The first of Mangala's puzzles. */
export function firstPuzzle() {
  const [id, start, , [answer]] = read("puzzles/mangala.tsv").split("\n")[1].split("\t");
  return { id, start, answer };
}

/** Matches the English of a message that has one line and no blanks. */
export function english(id) {
  const files = readdirSync(new URL("../../../assets/locales/en", import.meta.url));
  const messages = files.map((name) => read(`locales/en/${name}`)).join("\n");
  const [, words] = messages.match(new RegExp(`^${id} = (.+)$`, "m"));
  return new RegExp(words.replace(/[.?*+()[\]]/g, "\\$&"));
}
