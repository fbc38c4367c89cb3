// What web/build/site.js supplies to the scripts that it bundles. Addresses are relative.

declare module "built:game" {
  /** wasm-bindgen's glue. Runs the game's `main`. */
  export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
}

declare module "built:adviser" {
  /** wasm-bindgen's glue. */
  export default function start(options: { module_or_path: string }): Promise<unknown>;
  export function answer(question: string): string;
  export function supplyNetwork(game: string, file: Uint8Array): void;
}

declare module "built:files" {
  /** wasm-bindgen's glue. */
  export default function start(options: { module_or_path: string }): Promise<unknown>;
  /** Throws the name of a `FileError`. */
  export function textOf(bytes: Uint8Array): string;
}

declare module "built:unpacker" {
  /** wasm-bindgen's glue. */
  export default function start(options: { module_or_path: string }): Promise<unknown>;
  export class Unpacker {
    static create(): Unpacker;
    /** Throws if the file is not Brotli. */
    unpack(piece: Uint8Array): Uint8Array<ArrayBuffer>;
  }
}

/** For the page, the unpacker's worker and the service worker. */
declare const GAME_WASM: { address: string; bytes: number };
/** For the last two. */
declare const UNPACKER_WASM: string;

/** For the page. */
declare const UNPACKER_SCRIPT: string;
declare const ADVISER_SCRIPT: string;
declare const FILES_SCRIPT: string;
/** By their paths in assets; a game's network as `GAME.network`. */
declare const DEFERRED_FILES: Record<
  string,
  (typeof GAME_WASM & { isOnDemand: boolean }) | undefined
>;
/** Each language's page.json, by its tag. */
declare const PAGE_WORDS: Record<string, typeof import("../../assets/locales/en/page.json")>;

/** For the script inside the page. */
declare const PAGE_SCRIPT: string;

/** For the adviser's worker, and the page. */
declare const ADVISER_WASM: string;

/** For the worker that reads files. */
declare const FILES_WASM: string;

/** For the service worker. */
declare const RELEASE: {
  version: string;
  pageScript: string;
  /** The files to keep that are named after their content, each with its Subresource Integrity digest. */
  files: Record<string, string>;
  /** Those of them that are kept only once a page has asked for them. */
  onDemand: string[];
};
