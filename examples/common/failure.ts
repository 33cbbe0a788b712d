import { element } from "./element.ts";

/** Shows the cause, with a button that loads the page again. Later errors follow from the first. */
function showFailure(cause: unknown): void {
  if (document.querySelector(".failure")) return;
  const retry = element("button", "", "Try again");
  retry.addEventListener("click", () => location.reload());
  const heading = element("h2", "", "The game could not go on");
  const text = element("p", "", cause instanceof Error ? cause.message : String(cause));
  const dialog = element("dialog", "failure", heading, text, retry);
  dialog.role = "alertdialog";
  document.body.append(dialog);
  dialog.showModal();
}

/** A page calls this first, to show an uncaught error where it would otherwise stay blank. */
export function showFailures(): void {
  addEventListener("error", (event) => showFailure(event.error ?? event.message));
  addEventListener("unhandledrejection", (event) => showFailure(event.reason));
}

/** A listener for Phaser's `loaderror`, after which Phaser would play on without the file. */
export function reportMissingFile({ url }: { url: unknown }): void {
  reportError(new Error(`The file ${url} could not be loaded.`));
}

/** A level whose picture is missing still loads, with a warning. A game should not play it so. */
export function refuseWarnings({ warnings }: { readonly warnings: readonly string[] }): void {
  if (warnings.length > 0) throw new Error(warnings[0]);
}
