import { byId } from "../page.ts";
import { chosenFiles, droppedFiles } from "./dropped-files.ts";
import type { Opener } from "./opener.ts";

/** Opens what is dropped on the page or chosen with its buttons. */
export function acceptFiles(opener: Opener): void {
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      const transfer = event.dataTransfer;
      if (!transfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.toggleAttribute("data-dragging", type === "dragover");
      if (type === "drop") void opener.openFiles((progress) => droppedFiles(transfer, progress));
    });
  }
  for (const button of document.querySelectorAll<HTMLElement>("[data-opens]")) {
    button.addEventListener("click", () => byId(button.dataset.opens ?? "").click());
  }
  for (const input of document.querySelectorAll<HTMLInputElement>("[type=file]")) {
    input.addEventListener("change", () => {
      const files = chosenFiles(input.files ?? []);
      if (files.size > 0) void opener.openFiles(async () => files);
      // Otherwise choosing the same files again would be no change.
      input.value = "";
    });
  }
}
