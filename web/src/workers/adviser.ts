// The Web Worker in which the computer thinks. It says `null` when it is ready, and then answers
// each question in turn. Whatever goes wrong reaches the page as an `error` event.

import start, { answer, supplyNetwork } from "built:adviser";

import type { Question } from "../question";

declare const self: DedicatedWorkerGlobalScope;

start({ module_or_path: ADVISER_WASM }).then(
  () => {
    self.onmessage = ({ data: { text, network } }: MessageEvent<Question>) => {
      if (network) supplyNetwork(network.game, network.file);
      self.postMessage(answer(text));
    };
    self.postMessage(null);
  },
  (error) => {
    // A rejected promise would stay in the worker.
    setTimeout(() => {
      throw error;
    });
  },
);
