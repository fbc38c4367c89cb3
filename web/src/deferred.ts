import type { Events } from "./events";
import { keepOnceControlled } from "./offline";
import { orRefetched } from "./refetch";

const RETRY_MS = 3000;

/** The files that the game can start without: sounds, puzzles, networks, licences and a typeface. */
export class DeferredFiles {
  /** A path is here from when it is asked for, and has its bytes once they have come. */
  private readonly files = new Map<string, Uint8Array | undefined>();

  constructor(private readonly events: Events) {}

  /** The file, if it has come. If not it is fetched, and the game is woken to ask again. */
  get(path: string): Uint8Array | undefined {
    if (!this.files.has(path)) void this.fetch(path);
    return this.files.get(path);
  }

  /** Fetches the sounds, which cannot be waited for. */
  prepare(): void {
    for (const path of Object.keys(DEFERRED_FILES)) if (path.endsWith(".wav")) this.get(path);
  }

  private async fetch(path: string): Promise<void> {
    this.files.set(path, undefined);
    try {
      this.files.set(path, await orRefetched((cache) => download(path, cache)));
    } catch (error) {
      console.info(`${path} has not come:`, error);
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
      this.files.delete(path);
    }
    this.events.post({ type: "fetched" });
  }
}

async function download(path: string, cache: RequestCache): Promise<Uint8Array> {
  const file = DEFERRED_FILES[path];
  if (!file) throw new Error("it is not a part of the app");
  if (file.isOnDemand) keepOnceControlled(file.address);
  const response = await fetch(file.address, { cache });
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (!response.ok || bytes.length !== file.bytes) {
    throw new Error(`the answer was ${response.status}, with ${bytes.length} bytes`);
  }
  return bytes;
}
