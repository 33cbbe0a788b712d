// Builds the library and the site into a clean dist/.
import { execFileSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { root } from "./source-alias.js";

function run(script) {
  execFileSync(process.execPath, [script], { cwd: root, stdio: "inherit" });
}

rmSync(join(root, "dist"), { recursive: true, force: true });
run(createRequire(import.meta.url).resolve("typescript/bin/tsc"));
chmodSync(join(root, "dist/cli/main.js"), 0o755);
run("scripts/build-site.js");
