import { isBetterPacked } from "./packed";
import { orRefetched } from "./refetch";

/**
 * Fetches the game and compiles it as it arrives, reporting the share that has.
 * A `CompileError` means that the whole file came, and this browser cannot run it.
 */
export async function compileGame(report: (share: number) => void): Promise<WebAssembly.Module> {
  try {
    // A service worker has the game already.
    if (!navigator.serviceWorker?.controller && (await isBetterPacked())) {
      return await download(unpacked(), report);
    }
  } catch (error) {
    if (error instanceof WebAssembly.CompileError) throw error;
    console.info("The game is fetched as it is:", error);
  }
  return orRefetched(async (cache) => download(await fetch(GAME_WASM.address, { cache }), report));
}

/** The game, as workers/unpacker.ts unpacks it. */
function unpacked(): Response {
  const worker = new Worker(UNPACKER_SCRIPT);
  const start = (stream: ReadableStreamDefaultController<Uint8Array>) => {
    const end = (fault: string | null) => {
      worker.terminate();
      if (fault === null) stream.close();
      else stream.error(new Error(fault));
    };
    worker.onmessage = ({ data }: MessageEvent<Uint8Array | string | null>) =>
      data instanceof Uint8Array ? stream.enqueue(data) : end(data);
    worker.onerror = (event) => {
      event.preventDefault();
      end("the unpacker could not be loaded");
    };
  };
  const headers = { "Content-Type": "application/wasm" };
  return new Response(new ReadableStream({ start }), { headers });
}

async function download(
  response: Response,
  report: (share: number) => void,
): Promise<WebAssembly.Module> {
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);

  // The compiler gets the response itself, or a fetched one's machine code would not be kept.
  const counted = count(response.clone(), report);
  const compiled = compile(response);
  compiled.catch(() => {
    // A broken download also fails to compile; it is reported as what it is, below.
  });
  const bytes = await counted;
  if (bytes !== GAME_WASM.bytes) {
    throw new Error(`${response.url} has ${bytes} bytes, not ${GAME_WASM.bytes}`);
  }
  return compiled;
}

async function compile(response: Response): Promise<WebAssembly.Module> {
  // Streaming insists on the media type, which not every static host knows.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/** Content-Length is no guide: it counts compressed bytes, and the stream gives plain ones. */
async function count(response: Response, report: (share: number) => void): Promise<number> {
  const reader = response.body?.getReader();
  let bytes = 0;
  for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
    bytes += piece.value.length;
    report(Math.min(1, bytes / GAME_WASM.bytes));
  }
  return bytes;
}
