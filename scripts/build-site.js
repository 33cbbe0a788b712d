// Builds the static site into dist/site: the page of examples, each example and the viewer.
// `node scripts/build-site.js fish viewer` builds only those; the page itself is called `index`.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { root, sourceAlias } from "./source-alias.js";

const examples = join(root, "examples");
const folders = new Map([
  ["index", examples],
  ["viewer", join(root, "src/viewer")],
]);
for (const name of readdirSync(examples)) {
  if (existsSync(join(examples, name, "index.html"))) folders.set(name, join(examples, name));
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : [...folders.keys()];
for (const name of chosen) {
  if (!folders.has(name)) {
    throw new Error(`There is no page "${name}". The pages are ${[...folders.keys()].join(", ")}.`);
  }
  await build({
    configFile: false,
    logLevel: "warn",
    root: folders.get(name),
    base: "./",
    resolve: { alias: sourceAlias },
    build: {
      outDir: join(root, "dist/site", name === "index" ? "" : name),
      emptyOutDir: name !== "index",
      // Pages bundle other people's packages, whose notices must go with them.
      license: { fileName: "licenses.md" },
      // The adapters' starters each carry a whole engine.
      chunkSizeWarningLimit: 2000,
    },
  });
}
