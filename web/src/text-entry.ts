import type { Shell, TextPrompt } from "./contract";
import type { Events } from "./events";

/** The shell's text field: a real one, so that the device brings its own keyboard. */
export function textEntry(events: Events) {
  return {
    askForText(json) {
      if (document.getElementById("text-entry")) return;
      const { title, accept, cancel, text, isMultiline } = JSON.parse(json) as TextPrompt;
      const dialog = append(document.body, "dialog", { id: "text-entry" });
      const form = append(dialog, "form", {});
      const label = append(form, "label", { textContent: title });
      const field = append(label, isMultiline ? "textarea" : "input", { value: text, dir: "auto" });
      const dismiss = append(form, "button", { type: "button", textContent: cancel });
      append(form, "button", { type: "submit", textContent: accept });
      dialog.setAttribute("aria-label", title);

      dismiss.addEventListener("click", () => dialog.close());
      form.addEventListener("submit", (event) => {
        event.preventDefault();
        events.post({ type: "typed", text: field.value });
        dialog.close();
      });
      dialog.addEventListener("close", () => dialog.remove());
      // What is typed or pasted here is not a move, nor a record to import.
      for (const input of ["keydown", "paste"]) {
        dialog.addEventListener(input, (event) => event.stopPropagation());
      }
      dialog.showModal();
      field.setSelectionRange(text.length, text.length);
    },
  } satisfies Partial<Shell>;
}

function append<Tag extends keyof HTMLElementTagNameMap>(
  parent: HTMLElement,
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}
