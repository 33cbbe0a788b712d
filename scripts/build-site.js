// Builds the static site into dist/site: the page of examples, each example and the viewer.
// `node scripts/build-site.js fish viewer` builds only those; the page itself is called `index`.
import { cpSync, existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "vite";
import { root, sourceAlias } from "./source-alias.js";

const examples = join(root, "examples");
const site = join(root, "dist/site");
const games = readdirSync(examples).filter((name) =>
  existsSync(join(examples, name, "index.html")),
);
const pages = ["index", ...games, "viewer"];

const chosen = process.argv.length > 2 ? process.argv.slice(2) : pages;
for (const name of chosen) {
  if (!pages.includes(name)) {
    throw new Error(`There is no page "${name}". The pages are ${pages.join(", ")}.`);
  }
}

const WORKER_URL = "?worker&url";
const CHUNK_URL = "\0chunk-url:";

/** Vite bundles a worker apart, with its own copy of the library. This makes it share the page's. */
const workersAsChunks = {
  name: "workers-as-chunks",
  enforce: "pre",
  resolveId(name, importer) {
    if (!name.endsWith(WORKER_URL)) return null;
    return CHUNK_URL + join(dirname(importer), name.slice(0, -WORKER_URL.length));
  },
  load(id) {
    if (!id.startsWith(CHUNK_URL)) return null;
    const chunk = this.emitFile({ type: "chunk", id: id.slice(CHUNK_URL.length) });
    return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
  },
};

function buildPages(folder, options) {
  return build({
    configFile: false,
    logLevel: "warn",
    root: folder,
    base: "./",
    publicDir: false,
    resolve: { alias: sourceAlias },
    plugins: [workersAsChunks],
    build: {
      // Pages bundle other people's packages, whose notices must go with them.
      license: { fileName: "licenses.md" },
      // The adapters' starters each need a whole engine.
      chunkSizeWarningLimit: 2000,
      ...options,
    },
  });
}

// The examples are built together, so that they share one copy of the library and of each engine.
const folders = chosen
  .filter((name) => name !== "viewer")
  .map((name) => name.replace(/^index$/, ""));
if (folders.length > 0) {
  const input = folders.map((folder) => join(examples, folder, "index.html"));
  await buildPages(examples, { outDir: site, emptyOutDir: false, rolldownOptions: { input } });
}
for (const folder of folders) {
  cpSync(join(examples, folder, "public"), join(site, folder), { recursive: true });
}
// The viewer stands alone, as `abut play` serves it at the root.
if (chosen.includes("viewer")) {
  await buildPages(join(root, "src/viewer"), { outDir: join(site, "viewer"), emptyOutDir: true });
}
