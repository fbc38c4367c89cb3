// The game's own lessons and puzzles, so that a test knows their answers.

import { readFileSync } from "node:fs";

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
