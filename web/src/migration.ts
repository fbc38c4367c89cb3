// The first release kept its saves in localStorage.

import type { Database } from "./database";

/** Other sites may share the origin of a static host. */
const PREFIX = "mangala:";

/** Moves every save into `database`. One leaves localStorage only once the disk has it. */
export async function migrate(database: Database): Promise<void> {
  const names = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
  for (const name of names.sort()) {
    const [key, text] = [name.slice(PREFIX.length), localStorage.getItem(name)];
    if (text === null) continue;
    await Promise.all(placesFor(database, key, text).map((it) => database.change(...it)));
    if (database.refused.size === 0 && localStorage.getItem(name) === text) {
      localStorage.removeItem(name);
    }
  }
}

/** A key is taken if a tab of the first release stayed open, and saved after an earlier move. */
function placesFor({ texts }: Database, key: string, text: string): [string, string][] {
  const present = texts.get(key);
  if (present === undefined || present === text) return [[key, text]];
  const free = (name: (number: number) => string) => {
    let number = 1;
    while (![undefined, text].includes(texts.get(name(number)))) number++;
    return name(number);
  };
  if (key.startsWith("history/")) {
    return [[free((page) => `history/${String(page).padStart(6, "0")}`), text]];
  }
  const aside = free((copy) => `set-aside/${key.replace("/", "-")}-${copy}`);
  // That tab played on in its game, but began its settings and progress from nothing.
  if (!key.startsWith("games/")) return [[aside, text]];
  return [
    [aside, present],
    [key, text],
  ];
}
