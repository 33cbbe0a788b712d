// An earlier release as a contender, so that "faster than before" is a ratio within one run too.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../scripts/source-alias.js";

export const RELEASE = "822cfa4";

const folder = join(root, "node_modules/.cache", `abut-${RELEASE}`);
const stamp = join(folder, "built");

/** Builds it from git's history, unbundled, as it was shipped. */
function build() {
  mkdirSync(folder, { recursive: true });
  const archive = execFileSync(
    "git",
    ["archive", RELEASE, "src", "package.json", "tsconfig.json"],
    { cwd: root, maxBuffer: Infinity },
  );
  execFileSync("tar", ["-x"], { cwd: folder, input: archive });
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  execFileSync(process.execPath, [tsc, "--noCheck"], { cwd: folder });
  writeFileSync(stamp, "");
}

/** One of the release's entry points, by its folder: "core", "collision", "iso" and so on. */
export function releasedModule(name) {
  if (!existsSync(stamp)) build();
  return import(pathToFileURL(join(folder, "dist", name, "index.js")));
}
