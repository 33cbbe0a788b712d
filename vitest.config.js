import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { defineConfig } from "vitest/config";
import { root, sourceAlias } from "./scripts/source-alias.js";
import { bundleAlias } from "./test/support/bundle-for-tests.js";

const BROWSER = ["test/**/*.browser.test.js"];
const PACKAGE = ["test/package/*.test.js", "test/cli/*.test.js"];
const CORPUS = ["test/**/*corpus.test.js"];
const EXAMPLES = ["test/examples/**/*.test.js"];
/** Tests that need a browser, the build or files from elsewhere. */
const NEEDING_MORE = [...BROWSER, ...PACKAGE, ...CORPUS];
/** A test that imports a file of the source, or replaces a module, cannot use the bundle. */
const REACHES_INSIDE = /from "[./]+\/src\/|vi\.(mock|doMock|resetModules)\(/;
const INSIDE = readdirSync(`${root}test`, { recursive: true })
  .map((file) => `test/${file.replaceAll(sep, "/")}`)
  .filter((file) => file.endsWith(".test.js"))
  .filter((file) => REACHES_INSIDE.test(readFileSync(root + file, "utf8")));

const onSource = (test) => ({ extends: true, resolve: { alias: sourceAlias }, test });
const withBrowser = (test) => onSource({ ...test, globalSetup: "test/support/start-browser.js" });
const onBundle = (test) => ({
  extends: true,
  resolve: { alias: bundleAlias },
  test: { ...test, isolate: false, globalSetup: "test/support/bundle-for-tests.js" },
});

export default defineConfig({
  test: {
    // By default one core is left idle, which on two cores is half of them.
    maxWorkers: "100%",
    // No test measures time; these only end a hang, even on a slow, busy machine.
    testTimeout: 400_000,
    hookTimeout: 400_000,
    projects: [
      onBundle({
        name: "unit",
        include: ["test/**/*.test.js"],
        exclude: [...NEEDING_MORE, ...EXAMPLES, ...INSIDE],
      }),
      onSource({ name: "unit-source", include: INSIDE, exclude: NEEDING_MORE }),
      onBundle({ name: "examples", include: EXAMPLES, exclude: [...NEEDING_MORE, ...INSIDE] }),
      withBrowser({ name: "browser", include: BROWSER }),
      withBrowser({ name: "package", include: PACKAGE, exclude: [...BROWSER, ...CORPUS] }),
      onBundle({ name: "corpus", include: CORPUS }),
    ],
  },
});
