import { openDB, type IDBPDatabase } from "idb";

const NAME = "mangala";
const VERSION = 1;
const STORE = "saves";

/** A key, and its text or else that it has been removed. */
type Change = [key: string, text: string | undefined];

/**
 * Texts in IndexedDB. The game cannot wait for a read, so all of them are also held in memory,
 * where each tab follows the writes of the others.
 */
export class Database {
  readonly texts = new Map<string, string>();
  /** How many writes the disk has yet to answer. */
  writing = 0;
  /** The keys whose last write it refused. */
  readonly refused = new Set<string>();

  private readonly tabs = new BroadcastChannel(NAME);
  private connection?: Promise<IDBPDatabase>;

  /** `onIdle` is called whenever no write is left, and `onChange` after another tab's. */
  constructor(
    private readonly onIdle: () => void,
    private readonly onChange: (key: string) => void,
  ) {}

  /** Reads everything. Rejects where storage is forbidden. */
  async load(): Promise<void> {
    const meanwhile: Change[] = [];
    this.tabs.onmessage = ({ data }: MessageEvent<Change>) => meanwhile.push(data);
    const { store } = (await this.connect()).transaction(STORE);
    const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll()]);
    keys.forEach((key, index) => this.remember([key as string, texts[index] as string]));
    meanwhile.forEach((change) => this.remember(change));
    this.tabs.onmessage = ({ data }: MessageEvent<Change>) => {
      this.remember(data);
      this.onChange(data[0]);
    };
  }

  /** Makes the change in memory at once. Resolves when the disk has answered. */
  async change(key: string, text: string | undefined): Promise<void> {
    this.announce([key, text]);
    const retries = this.writing === 0 ? this.refused : [];
    const keys = [...new Set([key, ...retries])];
    await Promise.all(keys.map((key) => this.write(key, this.texts.get(key))));
  }

  /** The same, but that a text which the disk refuses gives way to the one before it. */
  async offer(key: string, text: string): Promise<void> {
    const before = this.texts.get(key);
    const wasRefused = this.refused.has(key);
    this.announce([key, text]);
    await this.write(key, text, () => {
      if (this.texts.get(key) !== text) return;
      this.announce([key, before]);
      if (!wasRefused) this.refused.delete(key);
    });
  }

  private announce(change: Change): void {
    this.remember(change);
    this.tabs.postMessage(change);
  }

  private remember([key, text]: Change): void {
    if (text === undefined) this.texts.delete(key);
    else this.texts.set(key, text);
  }

  private connect(): Promise<IDBPDatabase> {
    return (this.connection ??= openDB(NAME, VERSION, {
      upgrade: (database) => database.createObjectStore(STORE),
    }));
  }

  private async write(
    key: string,
    text: string | undefined,
    onRefusal?: () => void,
  ): Promise<void> {
    this.writing++;
    try {
      const transaction = (await this.connect()).transaction(STORE, "readwrite");
      const { store } = transaction;
      const request = text === undefined ? store.delete(key) : store.put(text, key);
      // Without this, a tab that is being closed would lose the write.
      transaction.commit();
      await Promise.all([request, transaction.done]);
      this.refused.delete(key);
    } catch (error) {
      console.warn("Not saved:", error);
      this.refused.add(key);
      onRefusal?.();
      // Safari drops the connections of a tab in the background.
      this.connection = undefined;
    }
    if (--this.writing === 0) this.onIdle();
  }
}
