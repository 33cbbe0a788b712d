// Corrections are kept in the browser, by the path or URL of their file.
import { MATERIAL_CHOICES } from "../../levels/internal.ts";
import { type Corrections, hasAny, NO_CORRECTIONS } from "./corrections.ts";

const keyOf = (file: string) => `abut markup 1 ${file}`;

function isValid({ view, layers, values }: Corrections): boolean {
  const choices = [layers, ...Object.values(values)].flatMap((record) => Object.values(record));
  const isView = [undefined, "side", "topDown", "isometric"].includes(view);
  return isView && choices.every((choice) => MATERIAL_CHOICES.includes(choice));
}

/** What is damaged, or kept from the page, counts as nothing. */
export function recall(file: string): Corrections {
  try {
    const stored: Corrections = JSON.parse(localStorage.getItem(keyOf(file)) ?? "");
    return isValid(stored) ? stored : NO_CORRECTIONS;
  } catch {
    return NO_CORRECTIONS;
  }
}

/** Whether the browser took them. */
export function remember(file: string, corrections: Corrections): boolean {
  try {
    if (hasAny(corrections)) localStorage.setItem(keyOf(file), JSON.stringify(corrections));
    else localStorage.removeItem(keyOf(file));
    return true;
  } catch {
    return false;
  }
}
