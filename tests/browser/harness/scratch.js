import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const root = mkdtempSync(join(tmpdir(), "mangala-browser-"));
process.on("exit", () => rmSync(root, { recursive: true, force: true, maxRetries: 3 }));

/** An empty folder that lasts as long as this test file runs. */
export function scratchFolder() {
  return mkdtempSync(join(root, "folder-"));
}
