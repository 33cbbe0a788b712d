// Other people's levels cannot be kept in this repository, so tests of them run where they exist.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { describe, it } from "vitest";
import { root } from "../../scripts/source-alias.js";

export const corpusFolder = resolve(root, process.env.ABUT_CORPUS ?? "../shared/levels");
export const superTuxFolder = process.env.SUPERTUX_DATA ?? "/usr/share/games/supertux2";

/** Like `describe`, but when one of `folders` is missing it says so and skips. */
export function describeWith(folders, title, body) {
  const missing = folders.find((folder) => !existsSync(folder));
  if (!missing) return describe(title, body);
  process.stderr.write(`Skipped "${title}": ${missing} does not exist.\n`);
  return describe(title, () => it.skip(`needs ${missing}`));
}
