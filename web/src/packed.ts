// The game is a quarter smaller with Brotli than with gzip, which is all that most static hosts
// send. From those, its `.br` sibling is fetched as a plain file, and unpacked here.

/** A smaller file would not gain what the unpacker weighs. */
const LEAST_BYTES = 1_000_000;

/** Whether the game is better fetched through workers/unpacking.ts. */
export async function isBetterPacked(): Promise<boolean> {
  if (GAME_WASM.bytes < LEAST_BYTES) return false;
  const { ok, headers } = await fetch(GAME_WASM.address, { method: "HEAD" });
  return ok && headers.get("Content-Encoding") !== "br";
}
