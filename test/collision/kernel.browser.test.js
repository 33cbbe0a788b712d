import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { root } from "../../scripts/source-alias.js";
import { bundle } from "../support/bundle.js";
import { browser } from "../support/shared-browser.js";
import { playGame } from "./support/page.js";

const gamePath = fileURLToPath(new URL("./support/page.js", import.meta.url));

// The page's own script plays the game, as a policy does not bind what a test evaluates.
test.each([
  ["script-src 'self'", "javascript"],
  ["script-src 'self' 'wasm-unsafe-eval'", "wasm"],
])("under the policy %s, a game plays the same on %s", async (policy, kernel) => {
  const { code } = await bundle(`
    import { playGame } from ${JSON.stringify(gamePath)};
    window.result = playGame();`);
  const origin = await browser.serve(root, {
    "/index.html": `<!doctype html>
      <meta http-equiv="Content-Security-Policy" content="${policy}">
      <link rel="icon" href="data:,">
      <script type="module" src="game.js"></script>`,
    "/game.js": code,
  });
  const { page, errors } = await browser.open(`${origin}/`);
  expect(await page.evaluate("window.result")).toEqual({
    kernels: [kernel, kernel],
    run: playGame().run,
  });
  expect(errors).toEqual([]);
});
