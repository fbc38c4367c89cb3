/** What the page sends to the adviser's worker. */
export interface Question {
  text: string;
  /** The network of the question's game, if the worker's module lacks it. */
  network?: { game: string; file: Uint8Array };
}
