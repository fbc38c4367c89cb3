// Fetches the game's `.br` sibling and unpacks it. ../packed.ts says when.

import start, { Unpacker } from "built:unpacker";

/** Hands each piece of the game to `take`, as it arrives. */
export async function unpackGame(take: (piece: Uint8Array<ArrayBuffer>) => void): Promise<void> {
  const [response] = await Promise.all([
    fetch(`${GAME_WASM.address}.br`),
    start({ module_or_path: UNPACKER_WASM }),
  ]);
  if (!response.ok || !response.body) {
    throw new Error(`${response.url} answered ${response.status}`);
  }
  const unpacker = Unpacker.create();
  const reader = response.body.getReader();
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    take(unpacker.unpack(piece.value));
  }
}
