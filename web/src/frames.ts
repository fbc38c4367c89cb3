/** Browsers stretch this to about a second in a page that has been silent for a while. */
const HIDDEN_FRAME_MS = 100;

/**
 * Gives the game its frames in a hidden page too, where the browser gives none. The host of a room
 * is usually in a chat app when the guest arrives, and whatever happens then has to be saved.
 * The game asks for no frame while it rests, so this costs nothing between moves.
 */
export function keepFramesWhileHidden(): void {
  const request = requestAnimationFrame.bind(window);
  const cancel = cancelAnimationFrame.bind(window);
  const waiting = new Map<number, FrameRequestCallback>();
  let timer: number | undefined;

  const run = (id: number, time: number) => {
    const callback = waiting.get(id);
    cancelAnimationFrame(id);
    callback?.(time);
  };
  const runAll = () => {
    timer = undefined;
    for (const id of [...waiting.keys()]) run(id, performance.now());
  };
  const scheduleIfHidden = () => {
    if (document.hidden && waiting.size > 0) timer ??= setTimeout(runAll, HIDDEN_FRAME_MS);
  };

  window.requestAnimationFrame = (callback) => {
    const id = request((time) => run(id, time));
    waiting.set(id, callback);
    scheduleIfHidden();
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    waiting.delete(id);
    cancel(id);
  };
  document.addEventListener("visibilitychange", scheduleIfHidden);
}
