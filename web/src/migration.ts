// Saves that an older version left in localStorage.

import type { Database } from "./database";

/** Other sites may share the origin of a static host. */
const PREFIX = "mangala:";

/** Moves every save into `database`. One leaves localStorage only once the disk has it. */
export async function migrate(database: Database): Promise<void> {
  const names = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
  for (const name of names.sort()) {
    const key = name.slice(PREFIX.length);
    const text = localStorage.getItem(name);
    if (text === null) continue;
    const writes = writesFor(database, key, text);
    await Promise.all(writes.map((write) => database.change(write.key, write.text)));
    if (database.refused.size === 0 && localStorage.getItem(name) === text) {
      localStorage.removeItem(name);
    }
  }
}

/** A key is taken if a tab of that version stayed open, and saved after an earlier migration. */
function writesFor({ texts }: Database, key: string, text: string) {
  const present = texts.get(key);
  if (present === undefined || present === text) return [{ key, text }];
  const freeKey = (name: (number: number) => string) => {
    let number = 1;
    while (![undefined, text].includes(texts.get(name(number)))) number++;
    return name(number);
  };
  if (key.startsWith("history/")) {
    return [{ key: freeKey((page) => `history/${String(page).padStart(6, "0")}`), text }];
  }
  const aside = freeKey((copy) => `set-aside/${key.replace("/", "-")}-${copy}`);
  // That tab played on in its game, but began its settings and progress from nothing.
  if (!key.startsWith("games/")) return [{ key: aside, text }];
  return [
    { key: aside, text: present },
    { key, text },
  ];
}
