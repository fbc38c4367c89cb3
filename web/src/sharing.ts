// Text and files, into and out of the game. Browsers allow most of this only just after a gesture.

import type { Shell, ShellEvent } from "./contract";
import type { Events } from "./events";

/** The shell's clipboard, share sheet and files. */
export function sharing(events: Events) {
  const fail = (error: unknown) => events.fail(error);
  const copy = (text: string) => {
    writeClipboard(text).then(() => events.post({ type: "copied" }), fail);
  };

  addEventListener("paste", ({ clipboardData }) => {
    const text = clipboardData?.getData("text/plain");
    if (text) events.post({ type: "pasted", text });
  });

  return {
    copy,

    paste() {
      if (!navigator.clipboard?.readText) return fail("this browser keeps its clipboard to itself");
      navigator.clipboard.readText().then((text) => events.post({ type: "pasted", text }), fail);
    },

    share(text) {
      if (!navigator.share) return copy(text);
      navigator.share({ text }).catch(unlessSeen(() => copy(text)));
    },

    sharePicture(name, png) {
      const files = [new File([png], name, { type: "image/png" })];
      const keep = () => download(name, ...files);
      if (!navigator.canShare?.({ files })) return keep();
      navigator.share({ files }).catch(unlessSeen(keep));
    },

    exportFile: download,

    print(page) {
      document.getElementById("printer")?.remove();
      const frame = document.createElement("iframe");
      // No script runs in it, whatever it holds.
      frame.setAttribute("sandbox", "allow-modals allow-same-origin");
      frame.setAttribute("aria-hidden", "true");
      Object.assign(frame, { id: "printer", className: "unseen", tabIndex: -1, srcdoc: page });
      frame.addEventListener("load", () => frame.contentWindow?.print());
      document.body.append(frame);
    },

    importFile(limit) {
      // Safari forgets a picker that is not in the document.
      document.getElementById("picker")?.remove();
      const picker = document.body.appendChild(document.createElement("input"));
      Object.assign(picker, { id: "picker", type: "file", hidden: true });
      picker.addEventListener("change", () => {
        const file = picker.files?.[0];
        if (file) read(file.slice(0, limit + 1), events);
      });
      picker.click();
    },
  } satisfies Partial<Shell>;
}

/** Does something else when the share sheet fails, unless the player has closed it or still has it open. */
function unlessSeen(instead: () => void): (error: Error) => void {
  return ({ name }) => {
    if (name !== "AbortError" && name !== "InvalidStateError") instead();
  };
}

function download(name: string, ...content: BlobPart[]): void {
  // As text/plain, some browsers would add ".txt" to the name.
  const href = URL.createObjectURL(new Blob(content, { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Each file has a worker of its own, so that the memory which it took is given back. */
function read(file: Blob, events: Events): void {
  const worker = new Worker(FILES_SCRIPT);
  worker.onmessage = ({ data }: MessageEvent<ShellEvent>) => {
    worker.terminate();
    events.post(data);
  };
  worker.onerror = (event) => {
    // Left alone it would go on to the window, like a crash of the game.
    event.preventDefault();
    events.fail(event.message || "the reader of files could not be loaded");
  };
  worker.postMessage(file);
}

async function writeClipboard(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Plain HTTP and the browsers inside chat apps have only the old way.
    if (!copyBySelection(text)) throw new Error("this browser does not allow copying");
  }
}

function copyBySelection(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const field = document.body.appendChild(document.createElement("textarea"));
  Object.assign(field, { value: text, readOnly: true, className: "unseen" });
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus({ preventScroll: true });
  return copied;
}
