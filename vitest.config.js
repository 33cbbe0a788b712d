import { defineConfig } from "vitest/config";
import { sourceAlias } from "./scripts/source-alias.js";

const BROWSER = ["test/**/*.browser.test.js"];
const PACKAGE = ["test/package/*.test.js", "test/cli/*.test.js"];
const CORPUS = ["test/**/*corpus.test.js"];
const globalSetup = "test/support/start-browser.js";

const projects = [
  { name: "unit", include: ["test/**/*.test.js"], exclude: [...BROWSER, ...PACKAGE, ...CORPUS] },
  { name: "browser", include: BROWSER, globalSetup },
  { name: "package", include: PACKAGE, exclude: [...BROWSER, ...CORPUS], globalSetup },
  { name: "corpus", include: CORPUS },
];

export default defineConfig({
  resolve: { alias: sourceAlias },
  test: {
    // By default one core is left idle, which on two cores is half of them.
    maxWorkers: "100%",
    // No test measures time; these only end a hang, even on a slow, busy machine.
    testTimeout: 180_000,
    hookTimeout: 300_000,
    projects: projects.map((test) => ({ extends: true, test })),
  },
});
