// Builds the library, its types and the site into a clean dist/.
// With --library it builds only the library's JavaScript and types, and leaves the site as it is.
import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { bundleLibrary, entryPoints } from "./bundle-library.js";
import { root } from "./source-alias.js";

const dist = join(root, "dist");
const withSite = !process.argv.includes("--library");

function run(script) {
  execFileSync(process.execPath, [script], { cwd: root, stdio: "inherit" });
}

for (const name of existsSync(dist) ? readdirSync(dist) : []) {
  if (withSite || name !== "site") rmSync(join(dist, name), { recursive: true });
}
run("scripts/compile-kernel.js");
run(createRequire(import.meta.url).resolve("typescript/bin/tsc"));
await bundleLibrary(entryPoints(), dist);
chmodSync(join(dist, "cli/main.js"), 0o755);
if (withSite) run("scripts/build-site.js");
