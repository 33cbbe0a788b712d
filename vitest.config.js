import { defineConfig } from "vitest/config";
import { sourceAlias } from "./scripts/source-alias.js";

export default defineConfig({
  resolve: { alias: sourceAlias },
  test: {
    include: ["test/**/*.test.js"],
    // No test measures time; these only end a hang, even on a slow, busy machine.
    testTimeout: 180_000,
    hookTimeout: 300_000,
  },
});
