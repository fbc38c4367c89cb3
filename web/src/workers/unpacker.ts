// The Web Worker that unpacks the game. It says each piece, and then `null`; or else what failed.

import { unpackGame } from "./unpacking";

declare const self: DedicatedWorkerGlobalScope;

unpackGame((piece) => self.postMessage(piece, [piece.buffer])).then(
  () => self.postMessage(null),
  (error) => self.postMessage(String(error)),
);
