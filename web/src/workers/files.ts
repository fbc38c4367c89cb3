// The Web Worker that turns one picked file into text.

import start, { textOf } from "built:files";

import type { ShellEvent } from "../contract";

declare const self: DedicatedWorkerGlobalScope;

self.onmessage = async ({ data }: MessageEvent<Blob>) => self.postMessage(await read(data));

async function read(file: Blob): Promise<ShellEvent> {
  try {
    await start({ module_or_path: FILES_WASM });
    return { type: "file", text: textOf(new Uint8Array(await file.arrayBuffer())) };
  } catch (error) {
    if (typeof error === "string") return { type: "bad-file", text: error };
    return { type: "failed", text: (error as Error).message };
  }
}
