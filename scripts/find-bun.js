import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "./source-alias.js";

export const BUN_VERSION = "1.5.0";
/** From the root. */
export const BUN_FOLDER = "node_modules/.bun-engine";

/** The Bun that `install.js --test` installed. Its makers ship a package for each platform. */
export function findBun() {
  const packages = join(root, BUN_FOLDER, "node_modules/@oven");
  const program = process.platform === "win32" ? "bun.exe" : "bun";
  return (existsSync(packages) ? readdirSync(packages).sort() : [])
    .map((name) => join(packages, name, "bin", program))
    .find((path) => existsSync(path));
}
