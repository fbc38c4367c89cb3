import type { Shell } from "./contract";
import { Database } from "./database";
import type { Events } from "./events";
import { migrate } from "./migration";

const TAB_NOTE = "mangala-page:tab";

/** The history may fill this many characters, as it is all held in memory. */
const MOST_HISTORY = 32_000_000;
/** Nothing else counts towards that limit, so a full history never stops a game being saved. */
const HISTORY = /^(history\/|ballast$)/;

let askedToPersist = false;
let isPersistent = false;

/** The shell's storage, once it has been read. Where it is forbidden, each use of it throws. */
export async function openStorage(events: Events) {
  const database = new Database(
    () => events.post({ type: "stored" }),
    (key) => events.post({ type: "changed", text: key }),
  );
  let failure: Error | undefined;
  try {
    await database.load();
    await migrate(database);
  } catch (error) {
    failure = error as Error;
  }
  navigator.storage?.persisted?.().then(notePersistence, console.info);
  const opened = () => {
    if (failure) throw failure;
    return database;
  };
  const historyLengthBesides = (key: string) =>
    [...database.texts]
      .filter(([other]) => other !== key && HISTORY.test(other))
      .reduce((length, [, text]) => length + text.length, 0);
  const withRoomFor = (key: string, text: string) => {
    if (HISTORY.test(key) && historyLengthBesides(key) + text.length > MOST_HISTORY) {
      throw new DOMException("The history is full.", "QuotaExceededError");
    }
    const database = opened();
    askToPersist();
    return database;
  };

  return {
    storageRead: (key) => opened().texts.get(key),
    storageWrite: (key, text) => void withRoomFor(key, text).change(key, text),
    storageOffer: (key, text) => void withRoomFor(key, text).offer(key, text),
    storageRemove: (key) => void opened().change(key, undefined),
    storageKeys: () => [...opened().texts.keys()],
    storageIsWriting: () => database.writing > 0,
    storageIsRefusing: () => database.refused.size > 0,
    storageIsPersistent: () => isPersistent,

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
}

/** Asked when there is first something to lose, since Firefox puts the question to the player. */
function askToPersist(): void {
  if (askedToPersist) return;
  askedToPersist = true;
  navigator.storage?.persist?.().then(notePersistence, console.info);
}

function notePersistence(isGranted: boolean): void {
  isPersistent ||= isGranted;
}
