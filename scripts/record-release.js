// `node scripts/record-release.js <commit>` keeps what a released commit offered, and how its own
// programs used that, so that test/package/released.test.js can hold every later commit to it.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "./source-alias.js";

const [commit] = process.argv.slice(2);
if (!commit) throw new Error("Name the released commit: node scripts/record-release.js <commit>");

const git = (...words) => execFileSync("git", words, { cwd: root, encoding: "utf8" });
const read = (path) => git("show", `${commit}:${path}`);

const programs = git("ls-tree", "-r", "--name-only", commit, "examples", "test/package/consumer")
  .split("\n")
  .filter((path) => /\.(ts|json)$/.test(path) && !path.includes("/public/"))
  .map((path) => [path, read(path)]);

const folder = join(root, "test/package/released", commit);
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, "public-names.txt"), read("public-names.txt"));
// Packed, so that no search-and-replace or formatter brings them up to date.
writeFileSync(join(folder, "programs.json.gz"), gzipSync(JSON.stringify(programs)));
