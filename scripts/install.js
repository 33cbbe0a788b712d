// Installs what a fresh clone lacks: the npm packages and, with --test, a browser and Bun.
// With --supertux, also SuperTux's levels where Debian's package can be installed.
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BUN_FOLDER, BUN_VERSION, findBun } from "./find-bun.js";
import { findChromium } from "./find-chromium.js";
import { root } from "./source-alias.js";

function run(command) {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  execSync(command, { cwd: root, stdio: "inherit", env });
}

function installPackages() {
  const stamp = join(root, "node_modules/.installed-lock");
  const lock = createHash("sha256")
    .update(readFileSync(join(root, "package-lock.json")))
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === lock) return;
  // No dependency needs its scripts, and ours would build before the caller does.
  run("npm ci --include=dev --ignore-scripts --no-audit --no-fund");
  writeFileSync(stamp, lock);
}

function isRootOnDebian() {
  // Ubuntu also has apt, but its chromium package is only a pointer to a snap.
  const release = existsSync("/etc/os-release") ? readFileSync("/etc/os-release", "utf8") : "";
  return process.getuid?.() === 0 && /^ID=debian$/m.test(release);
}

function installFromDebian(name) {
  run(`apt-get update -qq && apt-get install -y -qq ${name}`);
}

installPackages();
if (process.argv.includes("--test") && !(await findChromium())) {
  if (isRootOnDebian()) installFromDebian("chromium");
  else run("npx playwright-core install chromium");
}
if (process.argv.includes("--test") && !findBun()) {
  // Only one test needs its 150 MB, so it is no devDependency: every git install would fetch it.
  run(
    `npm install --prefix ${BUN_FOLDER} --ignore-scripts --no-audit --no-fund bun@${BUN_VERSION}`,
  );
}
if (process.argv.includes("--supertux") && !existsSync("/usr/share/games/supertux2/levels")) {
  if (isRootOnDebian()) installFromDebian("supertux-data");
  else console.log("supertux-data needs root on Debian to install; its tests will be skipped.");
}
