import type { Shell } from "./contract";

/** Other sites may share the origin of a static host. */
const PREFIX = "mangala:";
const TAB_NOTE = "mangala-page:tab";

let askedToPersist = false;

/** The shell's storage. Where it is forbidden, even naming `localStorage` throws. */
export const storage = {
  storageRead: (key) => localStorage.getItem(PREFIX + key) ?? undefined,

  storageWrite(key, text) {
    localStorage.setItem(PREFIX + key, text);
    askToPersist();
  },

  storageRemove: (key) => localStorage.removeItem(PREFIX + key),

  storageKeys: () =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length)),

  tabNote() {
    try {
      return sessionStorage.getItem(TAB_NOTE) ?? "";
    } catch {
      return "";
    }
  },

  setTabNote(note) {
    try {
      sessionStorage.setItem(TAB_NOTE, note);
    } catch {
      // The save that the note points to has failed too, and the game says so.
    }
  },
} satisfies Partial<Shell>;

/** Asked when there is first something to lose, since Firefox puts the question to the player. */
function askToPersist(): void {
  if (askedToPersist) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch((error) => console.info("Not persistent:", error));
}
