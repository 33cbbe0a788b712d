// Vitest makes a call of every use of an imported name, which halves the speed of a hot loop. A
// bundle under node_modules is left to Node, and is also the code that users run.
import { rmSync, writeFileSync } from "node:fs";
import { bundleLibrary, entryPoints } from "../../scripts/bundle-library.js";
import { root } from "../../scripts/source-alias.js";

const folder = `${root}node_modules/.cache/abut-tests`;

/** Lets tests import `abut/...` as a user does, and get the bundle. */
export const bundleAlias = [
  { find: /^abut$/, replacement: `${folder}/core/index.js` },
  { find: /^abut\/(\w+)$/, replacement: `${folder}/$1/index.js` },
];

/** Bundles the source once for the whole run, in whichever project is set up first. */
export default async function bundleForTests() {
  globalThis.testBundle ??= writeBundle();
  await globalThis.testBundle;
}

async function writeBundle() {
  rmSync(folder, { recursive: true, force: true });
  await bundleLibrary(entryPoints(), folder);
  writeFileSync(`${folder}/package.json`, JSON.stringify({ type: "module" }));
}
