import { build } from "esbuild";
import { expect, it } from "vitest";
import { root } from "../../scripts/source-alias.js";

/** The folders of src/, and the packages, that leave code in a game which imports one name. */
async function foldersBundledWith(name) {
  const { metafile } = await build({
    stdin: { contents: `export { ${name} } from "./src/navigation/index.ts";`, resolveDir: root },
    absWorkingDir: root,
    bundle: true,
    format: "esm",
    write: false,
    metafile: true,
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  const folders = Object.keys(inputs)
    .filter((file) => inputs[file].bytesInOutput > 0)
    .map((file) => file.match(/^src\/(navigation\/[^/]+|[^/]+)/)?.[1] ?? file);
  return [...new Set(folders)].sort();
}

it.each([
  ["WalkMap", ["collision", "core", "navigation/search", "navigation/walk"]],
  ["findIsoPath", ["core", "iso", "navigation/iso", "navigation/search"]],
])("bundles %s with no other world, finder or level reader", async (name, folders) => {
  expect(await foldersBundledWith(name)).toEqual(folders);
});
