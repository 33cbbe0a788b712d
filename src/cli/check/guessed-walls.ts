import type { Markup } from "../../levels/index.ts";
import { quote } from "../../levels/internal.ts";
import type { CheckOptions } from "./options.ts";

/** A game that gives its bridge no guess goes by the rules, and so has other walls than the check. */
export function guessWarnings(used: Markup, { markup, material = {} }: CheckOptions): string[] {
  if (markup) return [];
  const changed = new Set([...Object.keys(used.layers), ...Object.keys(used.byId ?? {})]);
  const guessed = [...changed].filter((name) => !Object.hasOwn(material, name));
  if (guessed.length === 0) return [];
  const names = guessed.map(quote).join(", ");
  return [
    `what blocks on ${names} is guessed; unless the game uses guessMarkup too, give its options as --markup`,
  ];
}
